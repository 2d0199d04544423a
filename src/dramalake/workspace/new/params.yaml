# The dramalake commands edit this file, and so can you.

# The judge, by its file in conf/judge/. `judges` sets another for a suite or for SUITE/STAGE.
judge: signal
judges: {}

# The most that one run may spend. While both are empty, no paid call is made.
budget:
  usd:
  calls:

# The dramas of conf/corpus/ that script forks write, or `all`.
corpus: [d01, d02]

# Each fork is one model at one stage, under its parent, or a folder of your own files.
forks:
  script-faithful: {stage: script, parent: _root, model: sketch-faithful, sheets: sketch-crisp}
  script-hasty: {stage: script, parent: _root, model: sketch-hasty, sheets: sketch-crisp}
  board-faithful: {stage: storyboard, parent: script-faithful, model: sketch-faithful}
  board-hasty: {stage: storyboard, parent: script-faithful, model: sketch-hasty}
  frames-crisp: {stage: keyframe, parent: board-faithful, model: sketch-crisp}
  frames-soft: {stage: keyframe, parent: board-faithful, model: sketch-soft}
  video-steady: {stage: video, parent: frames-crisp, model: sketch-steady}
  video-shaky: {stage: video, parent: frames-crisp, model: sketch-shaky}

# The fork of each stage that new forks of the next one start from.
trunk:
  script: script-faithful
  storyboard: board-faithful
  keyframe: frames-crisp
