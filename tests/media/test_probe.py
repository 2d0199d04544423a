import struct
import zlib

import cv2
import numpy as np
import pytest
from media_files import CODECS, counting, index_of, tone, write

from dramalake.errors import BadMedia
from dramalake.media.encode import encode_jpeg, encode_png, read_image
from dramalake.media.probe import Facts, probe
from dramalake.media.reader import Reader

NOISE = list(np.random.default_rng(0).integers(0, 256, (12, 48, 64, 3), np.uint8))


def cause(path):
    with pytest.raises(BadMedia) as raised:
        probe(path)
    assert path.stem not in str(raised.value) and str(path.parent) not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("extension", CODECS)
def test_every_container_gives_the_same_facts(tmp_path, extension):
    assert probe(write(tmp_path / f"a{extension}", counting(20))) == Facts(64, 48, 2.0, 20, False)


@pytest.mark.parametrize("extension", [".mp4", ".webm"])
def test_sound_is_noticed_and_does_not_lengthen_the_clip(tmp_path, extension):
    clip = write(tmp_path / f"a{extension}", counting(10), sound=tone(2, 48_000))
    assert probe(clip) == Facts(64, 48, 1.0, 10, True)


@pytest.mark.parametrize("extension", [".png", ".jpg", ".webp"])
def test_an_image_has_no_duration(tmp_path, extension):
    cv2.imwrite(tmp_path / f"a{extension}", counting(1, 33, 21)[0])
    assert probe(tmp_path / f"a{extension}") == Facts(33, 21, None, 1, False)


def test_frames_are_counted_where_the_header_has_no_count(tmp_path):
    clip = write(tmp_path / "a.mp4", counting(20), muxer={"movflags": "frag_keyframe+empty_moov"})
    assert probe(clip) == Facts(64, 48, 2.0, 20, False)


def test_frames_that_an_edit_list_hides_are_not_counted(tmp_path):
    clip = write(tmp_path / "a.mp4", counting(20), stamps=range(-5, 15))
    assert probe(clip) == Facts(64, 48, 1.5, 15, False)


def test_any_frames_of_an_av1_clip_can_be_asked_for(tmp_path):
    reader = Reader(write(tmp_path / "a.mp4", counting(20, 64, 64), codec="libsvtav1"))
    assert [index_of(reader.rgb(frame)) for _, frame in reader.frames([1, 9, 14])] == [1, 9, 14]


def test_a_variable_rate_gives_the_real_duration(tmp_path):
    clip = write(tmp_path / "a.mkv", counting(5), stamps=[0, 1, 2, 20, 29])
    assert probe(clip) == Facts(64, 48, 3.0, 5, False)


@pytest.mark.parametrize("extension", [".mp4", ".mkv"])
def test_a_late_first_timestamp_adds_no_time(tmp_path, extension):
    assert probe(write(tmp_path / f"a{extension}", counting(10), stamps=range(70, 80))).duration_s == 1.0


@pytest.mark.parametrize("degrees", [90, 180, -90])
def test_a_phone_clip_is_turned_upright(tmp_path, degrees):
    clip = write(tmp_path / "a.mov", counting(3), rotation=degrees)
    expected = np.rot90(counting(1)[0], degrees // 90)
    assert (probe(clip).height, probe(clip).width) == expected.shape[:2]
    assert np.abs(read_image(clip).astype(int) - expected).mean() < 3


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_follows_its_exif_orientation(tmp_path, orientation):
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    jpeg = encode_jpeg(counting(1)[0])
    photo = tmp_path / "a.jpg"
    photo.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    assert np.abs(read_image(photo).astype(int) - cv2.imread(photo, cv2.IMREAD_COLOR_RGB)).mean() < 3


def test_one_frame_of_odd_size(tmp_path):
    assert probe(write(tmp_path / "a.webm", counting(1, 35, 17))) == Facts(35, 17, 0.1, 1, False)


@pytest.mark.parametrize("pixels", ["yuv420p", "yuv420p10le", "yuvj420p", "yuv444p"])
def test_depth_and_range_do_not_change_the_colours(tmp_path, pixels):
    rgb = read_image(write(tmp_path / "a.mp4", counting(2), pixels=pixels))
    assert rgb[24, 32].tolist() == pytest.approx([20, 20, 20], abs=2)
    assert rgb[4, 4].tolist() == pytest.approx([255, 0, 0], abs=4)


def test_a_gif_without_a_rate_plays_at_ten_a_second_as_in_browsers(tmp_path):
    clip = write(tmp_path / "a.gif", counting(8), fps=25)
    content = bytearray(clip.read_bytes())
    at = 0
    while (at := content.find(b"\x21\xf9\x04", at + 1)) > 0:
        content[at + 4 : at + 6] = b"\0\0"
    clip.write_bytes(content)
    assert probe(clip) == Facts(64, 48, 0.8, 8, False)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><title>403</title>", "web page"),
        (b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp4\n#EXT-X-ENDLIST\n", "playlist"),
        (b"ffconcat version 1.0\nfile other.mp4\n", "playlist"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (b'{"error": "expired"}', "not MP4"),
    ],
)
def test_what_is_not_media_is_named(tmp_path, content, expected):
    write(tmp_path / "other.mp4", counting(3))
    (tmp_path / "upload.mp4").write_bytes(content)
    assert expected in cause(tmp_path / "upload.mp4")


def test_sound_only_is_refused(tmp_path):
    assert "no picture" in cause(write(tmp_path / "upload.mp4", [], sound=tone(1)))


@pytest.mark.parametrize(
    ("extension", "muxer"),
    [
        *((extension, {}) for extension in CODECS),
        (".mp4", {"movflags": "faststart"}),
        (".mp4", {"movflags": "frag_keyframe+empty_moov"}),
        (".webm", {"live": "1"}),
    ],
)
def test_a_cut_off_download_is_refused(tmp_path, extension, muxer):
    clip = write(tmp_path / f"upload{extension}", NOISE, muxer=muxer)
    whole = clip.read_bytes()
    assert probe(clip).frames == len(NOISE)
    for share in (0.002, 0.3, 0.6, 0.97):
        clip.write_bytes(whole[: int(len(whole) * share)])
        assert "cut off" in cause(clip)


@pytest.mark.parametrize("extension", [".png", ".jpg", ".webp"])
def test_a_cut_off_image_is_refused(tmp_path, extension):
    (tmp_path / "upload.png").write_bytes(cv2.imencode(extension, NOISE[0])[1].tobytes()[:-200])
    assert "cut off" in cause(tmp_path / "upload.png")


@pytest.mark.parametrize("extension", CODECS)
def test_a_trailer_after_the_media_is_ignored(tmp_path, extension):
    clip = write(tmp_path / f"a{extension}", counting(5))
    clip.write_bytes(clip.read_bytes() + b"a phone's own trailer")
    assert probe(clip).frames == 5


def test_absurd_sizes_are_refused(tmp_path):
    png = bytearray(encode_png(NOISE[0]))
    png[16:24] = struct.pack(">II", 15_000, 15_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (tmp_path / "upload.png").write_bytes(png)
    assert "larger than" in cause(tmp_path / "upload.png")
    assert "longer than" in cause(write(tmp_path / "upload.mkv", counting(2), stamps=[0, 10**6]))


def test_a_file_name_is_never_a_protocol_or_a_pattern(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "concat:猫, 100%d.png"
    (tmp_path / name).write_bytes(encode_png(NOISE[0]))
    assert probe((tmp_path / name).relative_to(tmp_path)).width == 64


def test_real_clips(shared):
    assert probe(shared / "clips/fetv/zeroscope/1.gif") == Facts(288, 160, 2.4, 24, False)
    assert probe(shared / "clips/videoalign/B/example_1.mp4") == Facts(1280, 720, 5.066667, 152, True)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_pixels_that_only_the_codec_calls_wide_are_shown_wide(tmp_path, name):
    facts = probe(write(tmp_path / name, counting(4), x264="sar=2/1"))
    assert (facts.width, facts.height) == (128, 48)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_frames_that_are_stored_out_of_order_all_come_in_order(tmp_path, name):
    reader = Reader(write(tmp_path / name, counting(30), x264="bframes=7:b-adapt=0:b-pyramid=normal"))
    assert [index_of(reader.rgb(frame)) for _, frame in reader.frames()] == list(range(30))
