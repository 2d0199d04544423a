"""Runs DINOv2 and Whisper on files. This is the only module that imports the `models` extra."""

import threading
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from dramalake.errors import DramalakeError
from dramalake.judging.measurements.track import rounded
from dramalake.media.reader import Reader
from dramalake.workers import per_item

Moments = tuple[Path, Sequence[int]]
"""A file, and frames of it."""
_EDGE = 224
_MEAN, _DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)
_RATE, _WHISPER_S = 16_000, 30
_NO_SPEECH = 0.6
# PyTorch spreads one input over the cores by itself.
_one_at_a_time = threading.Lock()


@per_item
def likenesses(model: str, shown: Sequence[Moments], references: Sequence[Sequence[int]]) -> dict[str, Any]:
    """For each picture that has references, how well its subject and its scene are found in them, up to 1.

    Pictures are numbered through all of `shown`. The subject is the third of the patches that the model
    attends to most, and `box` holds the half of them that is least alike.
    """
    pictures = []
    for path, frames in shown:
        reader = Reader(path)
        pictures += [_patches(model, reader.rgb(frame, (_EDGE, _EDGE))) for _, frame in reader.frames(frames)]
    found: dict[str, list[Any]] = {"identity": [], "scene": [], "box": []}
    for (patches, attention), others in zip(pictures, references, strict=False):
        alike = np.max([(patches @ pictures[other][0].T).max(axis=1) for other in others], axis=0)
        scene, subject = np.split(attention.argsort(kind="stable"), [len(attention) * 2 // 3])
        side = round(len(attention) ** 0.5)
        places = np.divmod(subject[alike[subject] <= np.median(alike[subject])], side)[::-1]
        corners = np.quantile(places, [0.05, 0.95], axis=1, method="nearest") + np.array([[0], [1]])
        found["identity"].append(rounded(alike[subject].mean()))
        found["scene"].append(rounded(alike[scene].mean()))
        found["box"].append((corners.ravel() / side).tolist())
    return found


def _patches(model: str, rgb: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    import torch

    pixels = torch.from_numpy((rgb / np.float32(255) - _MEAN) / _DEVIATION).permute(2, 0, 1)[None]
    with _one_at_a_time, torch.inference_mode():
        network = _loaded(_dino, model)
        output = network(pixels, output_attentions=True)
        count = (_EDGE // network.config.patch_size) ** 2
        patches = torch.nn.functional.normalize(output.last_hidden_state[0, -count:], dim=1)
        return patches.numpy(), output.attentions[-1][0, :, 0, -count:].mean(dim=0).numpy()


@per_item
def transcript(model: str, path: Path, chinese: bool) -> dict[str, Any]:
    """`phrases`, each as its start, its end and its text. The model is not told the scripted words."""
    sound = np.hstack(list(Reader(path).sound(_RATE, "mono")))[0]
    phrases = []
    for first in range(0, len(sound), _WHISPER_S * _RATE):
        piece = sound[first:][: _WHISPER_S * _RATE]
        for *span, text in _phrases(model, piece, chinese) if np.abs(piece).max() > 1e-3 else ():
            phrases.append([*(first / _RATE + min(at, len(piece) / _RATE) for at in span), text])
    return {"phrases": phrases}


def _phrases(model: str, sound: np.ndarray, chinese: bool) -> list[tuple[float, float, str]]:
    import torch

    with _one_at_a_time, torch.inference_mode():
        processor, whisper = _loaded(_whisper, model)
        tokenizer, config = processor.tokenizer, whisper.generation_config
        # Encoding is most of the work, and `generate` would do it once more to tell the language.
        encoded = whisper.get_encoder()(
            processor(sound, sampling_rate=_RATE, return_tensors="pt").input_features
        )
        opening = torch.tensor([[config.decoder_start_token_id]])
        odds = whisper(encoder_outputs=encoded, decoder_input_ids=opening).logits[0, 0].softmax(0)
        # Whisper makes words up for music and noise, though it knows that nobody speaks.
        if odds[config.no_timestamps_token_id - 1] > _NO_SPEECH:
            return []
        options: dict[str, Any] = {"language": "zh"} if chinese else {}
        if chinese:
            # Without a sample of simplified characters, it often writes traditional ones.
            options["prompt_ids"] = tokenizer.get_prompt_ids("以下是普通话的句子。", return_tensors="pt")
        [tokens] = whisper.generate(
            encoder_outputs=encoded, return_timestamps=True, force_unique_generate_call=True, **options
        )
    # Times follow the other tokens in the vocabulary. Speech that is cut off has none at its end.
    phrases, start_s, words, no_time = [], 0.0, [], config.no_timestamps_token_id
    heard = tokens.tolist()
    for token in [*heard[heard.index(config.decoder_start_token_id) :], no_time + 1 + _WHISPER_S * 50]:
        if token <= no_time:
            words.append(token)
            continue
        time_s = (token - no_time - 1) / 50
        if text := tokenizer.decode(words, skip_special_tokens=True).strip():
            phrases.append((start_s, time_s, text))
        start_s, words = time_s, []
    return phrases


def _dino(model: str) -> Any:
    from transformers import AutoModel

    return AutoModel.from_pretrained(model, attn_implementation="eager").eval()


def _whisper(model: str) -> Any:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    return WhisperProcessor.from_pretrained(model), WhisperForConditionalGeneration.from_pretrained(
        model
    ).eval()


@cache
def _loaded(load: Callable[[str], Any], model: str) -> Any:
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return load(model)
    except (OSError, ValueError) as error:
        raise DramalakeError(f"The model {model} can't be loaded: {str(error).splitlines()[0]}") from error
