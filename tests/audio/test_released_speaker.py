"""`Speaker`, called as docs/sound.md of release 0.1.0 says. Its sound is in test_playback.py."""

from termarcade.audio.speaker import Speaker
from tests.audio.devices import PATIENCE_SECONDS, wait_until


def test_every_member_takes_its_keywords(fake, cleanup):
    fake.install()
    cleanup.callback((speaker := Speaker(backends=("simpleaudio", "miniaudio"))).close)
    assert speaker.backend is None
    speaker.start()
    assert speaker.wait_ready(timeout=PATIENCE_SECONDS) == speaker.backend == "simpleaudio"
    speaker.set_volume(percent=50)
    assert wait_until(lambda: speaker.play(name="yars-shot") or fake.played())
    shot = fake.played()[0]
    speaker.set_music(name="yars-music")
    assert wait_until(lambda: set(fake.played()) - {shot})
    speaker.set_music(name=None)
    speaker.close()
    assert speaker.backend == "none"
