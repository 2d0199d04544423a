"""Options that several commands take."""

import click

STAGES = click.Choice(["script", "storyboard", "keyframe", "video", "drama"])
parent_option = click.option("--parent", metavar="FORK", help="The fork to start from, if not the trunk.")
paradigm_option = click.option(
    "--paradigm",
    type=click.Choice(["keyframe2v", "fflf2v", "grid2v", "multiref2v"]),
    help="What a keyframe fork draws for.",
)
at_option = click.option("--at", metavar="VERSION", help="An id from `log`, latest~N or a git revision.")
level_option = click.option(
    "--by", type=click.Choice(["dimension", "axis"]), help="A line for each of these."
)
sample_option = click.option("--sample", help="Only the items of this sample.")
suite_option = click.option("--suite", help="Only this suite.")
budget_option = click.option(
    "--budget", type=click.FloatRange(0), metavar="USD", help="The most that it may spend, in US dollars."
)
calls_option = click.option(
    "--max-calls", type=click.IntRange(0), metavar="N", help="The most paid calls that it may make."
)
base_url_option = click.option("--base-url", metavar="URL", help="The model's server, if not its provider's.")
key_env_option = click.option("--key-env", metavar="VARIABLE", help="The environment variable with its key.")
LANGUAGES = click.Choice(["en", "zh"])
