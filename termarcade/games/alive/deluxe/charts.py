"""The set pieces, in the letters of `notation`. The seed may mirror each.

A venue's charts are four bars, as its song's phrases are, and put their notes on the beats that
its hook leans on. Each begins and ends near the middle, so that any can follow any. Plain notes
are a step a beat apart, or a slide in the way that he already faces; gold can be held for two
beats, and leaves one step to safety.
"""

# The song struts on beats 1 and 3, and fills in the 2 for its chorus.
_CELLAR = {
    "first-steps": ". x4 . . | o35 . o4 . | o5 . o6 . | o5 . o4 .",
    "stairs": "o4 . o5 x3 | o6 . o7 x5 | o7 . o6 x7 | o5 x7 o4 .",
    "sway": "o4 . o3 x5 | o4 x2 o5 x3 | o4 x6 o3 . | o2 x1 o3 .",
    "gold-rush": "o4 o4 o4 . | O5 . . . | o4 o4 o4 . | O3 . Y2 .",
    "gold-stairs": "o4 o4 o5 . | O6 . . . | o5 o4 o3 . | O2 . Y1 .",
    "hecklers": "o4 . t . | o5 . . o5 | o6 . to5 . | o4 . ?3x2 .",
    "rotten-row": "o4 . to5 . | o6 . t . | o5 o4 o3 . | ?2x1 . o3 .",
    "soundcheck": "o4 . w6 . | o3 . w1 . | o4 o5 w7 . | o5 w6 o4 .",
    "roadies": "o4 . w2 . | o5 . w7 . | o4 o3 w1 . | o3 w2 o4 .",
    "stack": "o4 o5 w7o4 . | O3 o4 w2o4 . | o5 o6 o6 w8 | o6 o5 o4x35 .",
    "alley": "o4x26 o4x35 o5x36 . | O6x57 x7 x7o5 . | o5 o4w7 o3w6 . | o2 w0Y4 o3 .",
    "last-orders": "o3 o4 o5x3 . | o6 o5x7 o4x6 w6 | o3 O2x4 x1 x1o3 | o3 o3x2 o4x2Y5 .",
    "lock-in": "o4 o3x5 o4x2 . | o5x3 O6x4 o5 w7o5 | o5 o5x6 o4x6 t | o3x5 o2 w0Y4 .",
    "cellar-rest": "o4 . o5 . | o6 . h7 . | o6 . o5 . | o4 . . .",
}
# The song glides up three beats and rests on the fourth.
_RINK = {
    "first-lap": "o4 o5 o6 . | r0o5 . o5 . | . . o3 . | o3 o4 o5 .",
    "figure-eight": "o4 o3 o2 x2 | o3 o4 o5 x5 | o6 O7 o6 x8o6 | o6 o6 o5 .",
    "crossover": "r8o4 o4 o4 . | o6 o6 o5 x56 | r0o4 o4 o4 . | o2 o2 o3 .",
    "slalom": "o4x3 o5x4 o6x5 x67 | o5 o4x5 o3x4 x23 | o4 o5x4 ?6x57 x67Y4 | o5 o4 o3 .",
    "long-strides": "o3 o4 o6 . | o5 o4 o2 . | o3 o4 o6 . | o5 o4 o2 o3",
    "beach-ball": "b0o4 o5 o6 . | o6 o5 o4 . | b8o3 o2 o1 . | o1 o2 o3 .",
    "dribble": "b1o4 o4 o4 . | o4 o5 o6 x6 | b7o5 o4 o3 . | o2 o3 o4 .",
    "juggle": "b0o3 b8o3 o3 . | o3 o4 o5 x5 | o4O6 o5 x7o5 . | o4 o3 o4 .",
    "speed-skate": "r0o5 o6 O7 o6 | o6 o7 . o5 | r8o4 o3 O2 o3 | y1o3 o2 . o3",
    "masquerade": "o4 o5 m6 . | o5 o4 m3 . | o4 m5o3 o4 . | m3o5 o4 m4 .",
    "two-faced": "o4 o3m5 o2m4 m2 | o3 o4m2 m3o5 m5 | o6 ?7m5 m78 . | o6 o5m7 o4m6 .",
    "false-friends": "o4 m4o5 m5o6 . | m6o5 m5o4 m4o3 . | O2m3 m1 m1o3 . | o4m3 o5m4 m5 .",
    "derby": "r0o4 o5 o6m4 . | o6 . o4 w2 | b8o4 o3 o2 t | o3 o4m2 o5x3 .",
    "pile-up": "b0o4 o5 o6m4 x67 | o5 o4x5 o3 t | r8o3 O2 o3 x1o3 | o2 . o4 .",
    "grand-march": "o4x35 o5x46 o6x57 w7 | o5m6 O4m5 m5o3 w5o3 | b8o4 o3 o2m3 x12 | o3 o4 o5 .",
    "rink-rest": "o4 o5 o6 . | o5 o4 o3 . | o2 h1 o2 . | o3 o4 . .",
}
# The song calls for a bar and answers in the next.
_ROOF = {
    "first-strike": "o4 o5 z3 . | o5 o6 z7 . | o5 o4 z6 . | o4 o3 o4 .",
    "call-and-answer": "o4 o5 o6 . | x4o5 x5o6 x6o5 . | o4 o3 o2 . | x4o3 x3o2 x2o3 .",
    "live-wires": "z26o4 o5 o4 x4 | o3 o4 z4o5 . | O6 o7 x7o5 o6 | o5 z7o4 o3Y4 .",
    "ledges": "o3 o4 x45o6 . | o5 o4 x34o2 . | o3 o4 z5o6 o7 | o6 o6 x67o4 .",
    "power-cut": "o4 . s6 . | o6 o5 s3 . | o3 o2 s1 . | o2 o3 s4o4 .",
    "limelight": "o4 o5 s6o6 . | o5 o4 s2O3 o2 | x2o4 o5 s6?6 x67 | o5 o4 s4x4 .",
    "searchlights": "s4o4 o3 s2o2 y2 | o3 o4 s6O5 o6 | y4o6 o5 s4 . | ?3x24 x3 s5o5 .",
    "paparazzi": "o4 o5 c . | o4 o3 c . | o4 c x4o5 c | x5o4 o3 c .",
    "red-carpet": "o4 c x4o5 c | x5o6 c w7 . | o5 c x5o4 c | x4O3 c w2Y5 .",
    "thunder": "z2o4 o5 c x5 | z7o4 o5 s3o4 . | O3 c z2o4 c | o4 o5 s5x5 .",
    "cloudburst": "o4x35 o5x46 c x56 | s3o4 o3x4 c x23 | z6O4 c z3o5 c | o4x5 o5x4 s4Y4 .",
    "roof-rest": "o4 o5 o6 . | o4 o3 o2 . | o3 o4 h5 . | o4 . . .",
}
# The song rolls on 1, skips the 2, and picks up on 3 and 4.
_BOAT = {
    "cast-off": "o4 . u0o4 o5 | o5 . u8o5 o4 | o4 . u8o4 o3 | o3 . u0o3 o4",
    "heavy-seas": "u0o4 x5 o4 o3 | u8o3 x2 o3 o4 | u0o5 x67 o5 o4 | O3 o4 x2o4 .",
    "listing": "u0o4 . u0o5 O6 | o7 x7o5 u8o6 o5 | u8o5 . u8o4 o3 | ?2x1 x23 o3 .",
    "gangplank": "o4x35 . o5x46 o6x57 | o6 w7 o5 o4m5 | o3m4 w2 o4 o5x4 | O6 x7 w7y4 o5",
    "wet-deck": "o4 . o5 x56o7 | o6 . o5 x45o3 | u8o3 . o3 x34o5 | O6 x7 x7o5 .",
    "statues": "o4 . fo5 o5 | . . o4 o3 | fo3 o4 . . | O4 o5 x3o5 fo5",
    "all-hands": "o4 . fo4x35 o4x35 | x35 . o5 o6 | fo6x57 o7 c . | O5 o4 x6o4 .",
    "captain": "fo4 o5 . o4 | u0o4 x5 o4 o3 | fo2x13 o2 x13 . | o3 x2 ?4x35 .",
    "depth-charge": "o4 . B5 . | o4 . B3 . | o4 o5 B6 o5 | o4 . B4 .",
    "hot-potato": "B4 x4 o5 o6 | B7 x78 o6 o5 | B4 x45 o3 o2 | B2 w1 o3 .",
    "broadside": "o4 . B2 o3 | o4 . B6 o5 | u8o5 x4 B3 o4 | o5 t B5Y46 .",
    "rapids": "u0o4 x56 o4 B3 | u8o3 x12 o3 o4 | r0o5 . O6 o7 | o7 o7 . o5",
    "mutiny": "B4 x34 fo5 c | x46 . o4 u8o3 | x12 o3 B4 x45 | o3m4 t o4x3 .",
    "whirlpool": "b0o4 . u0o5 o6 | B6 x67 u8o5 x34 | O5 o6 w6Y3 o4 | s3o4 c x4 .",
    "boat-rest": "o4 . o5 o6 | o7 . ?8 o7 | o6 . o5 o4 | o3 . o4 .",
}
# The song zigzags on all four beats.
_ORBIT = {
    "zero-g": "o4 o5 do4 o5 | o6 o5 do6 o5 | o4 o3 do4 o3 | o2 do3 o4 .",
    "swarm": "o4 do5 do4 o3 | do2 do3 o2 do3 | o4 dO5 o6 x4o6 | do5 o4 do3 .",
    "zigzag": "o4x5 o5x4 o4x5 o3x4 | o4x3 O3x4 x4o2 w2o4 | o3 o4m3 o5m4 do6 | ?7x6 x78 o5 .",
    "slingshot": "o4 o5 x56o7 o6 | do5 o4 x34o2 o3 | do4 o5 w4o7 o6 | O5 o4 x6o4 .",
    "scanner": "l1o4 o5 o6 o7 | o6 . o5 o4 | l7o4 o3 o2 o1 | o2 . o3 .",
    "crossfire": "l2o4 o5 o6 O7 | o7 . o6 o5 | l6o4 o3 o2 O1 | o1 . o2 o3",
    "airlock": "l0o4 o5 o6 c | o5 do6 o5 B4 | l8o4 o3 o2 c | o3 do2 o3 .",
    "meteors": "b0o4 o5 do6 B5 | x56 o4m5 o3x4 c | w2 o4 s5o5 do6 | O7x6 x8 x8o6Y5 o5",
    "encore": "o4x35 do5 B6 x67 | o5m6 o4x5 c dx3 | r0o5 o6 do7 O8 | o7 o7 . o5",
    "supernova": "z2o4 do5 c x56 | B4 do3 s4o4 x34 | do5 O6x5 x5o7 w7o5 | o6x5 do5 o4x5Y3 .",
    "orbit-rest": "o4 o5 o4 o3 | o4 o5 o6 h7 | o6 o5 o4 o3 | o4 . . .",
}
# Each fist leaves time to step back to its ring, and lands clear of him as he stands at the left.
_BOUNCER = {
    "guest-list": "o5 . k6 . | . . . o5 | k4 . . . | o5 k7 . .",
    "dress-code": "k3 . . o4 | k6 . . . | k5 . . o6 | O7 . . .",
    "shakedown": "k7 . . . | k4 Y7 . x3 | k6 . . o5 | O4 . y3 .",
    "chucked-out": "k4 . k7 . | . . o6 o5 | k3 . k6 . | . Y3 o5 .",
}
# She dances in one bar what is due in the next.
_RIVAL = {
    "warm-up": ". . . . | e3 e4 e5 e6 | . . . . | e5 e4 e3 e2",
    "copycat": ". . . . | e4 e5 e4 e3 | . . . . | e3 e2 e3 e4",
    "her-answer": ". . t . | e4 e5 e6 e5 | x5 . . . | e4 e3 e3 e4",
    "your-answer": "x4 . c . | e5 e4 e5 e6 | w7 . t . | e4 e3 e2 e3",
    "spotlight-hog": "w3 . c . | e5 e6x5 e5x6 e4x5 | x4 c s4 . | e3 e2x3 e2x13 e3x2",
    "cat-fight": "x34 c t . | e4 e5x4 e6x5 e5x6 | w5 . c . | e3 e4x3 e3x4 e2x3",
}
# There are no notes: the player finds a way from one lit tile to the next.
_GLOBE = {
    "glitter": "l1 . . . | . x67 d x15 | l7 . . . | . x12 d x37",
    "eclipse": "x35 d x26 . | s4 . x47 d | x35 c d . | . s3 x34 .",
    "shards": "B4 . x26 d | x15 . B2 . | x37 d x048 . | B6 . y35 d",
    "wobble": "u0 x56 . d | u8 x12 . B4 | b0 . c x67 | d w2 y58 .",
    "meltdown": "x35 d w7 . | d c x25 . | B3 d x36 d | O4 x26 Y3 d",
    "last-dance": "r0 . d . | x17 . B4 d | x35 c x46 d | w1 d w7Y4 .",
}

CHARTS = _CELLAR | _RINK | _ROOF | _BOAT | _ORBIT | _BOUNCER | _RIVAL | _GLOBE
