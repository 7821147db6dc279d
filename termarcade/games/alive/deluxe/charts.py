"""The set pieces, in the letters of `notation`. The seed may mirror each.

A venue's charts are four bars, as its song's phrases are, and put their notes on the beats that
its hook leans on. Each begins and ends near the middle, so that any can follow any. Plain notes
are a step a beat apart at most; gold asks for a quicker foot or a narrower escape.
"""

# The song struts on beats 1 and 3, and fills in the 2 for its chorus.
_CELLAR = {
    "first-steps": "x4 . o35 . | o4 . o5 . | o6 . o5 . | o4 . o4 .",
    "stairs": "o4 . o5 x4 | o6 . o7 x6 | o7 . o6 x7 | o5 x6 o4 .",
    "sway": "o4 . o3 x4 | o4 x3 o5 x4 | o4 x5 o3 . | o2 x3 o3 .",
    "gold-rush": "o4 o4 o4 . | o3O5 x56 o4 . | o5 o5 o5 . | o4O6 x67Y5 o4 .",
    "gold-stairs": "o3 o4 o5 . | O6 x67 o5 . | o4 o3 o2 . | O1 x01 o3y1 .",
    "hecklers": "o4 . t . | o5 . t o5 | o6 . to5 . | o4 t ?3x24 .",
    "rotten-row": "o4 . to5 . | o6 . t . | o5 o4 to3 . | ?2x13 x2 to4 .",
    "soundcheck": "o4 . w5 . | o3 . w2 . | o5 o6 w7 . | o5 w6 o4 .",
    "roadies": "o4 . w3 . | o5 . w6 . | o3 o2 w1 . | o3 w2 o4 .",
    "stack": "o4 o5 w6o4 . | O3 w2y5 o4 . | o5 o6 O7 w8y5 | o6 o5 o4x35 .",
    "alley": "o4x26 o4x35 o5x46 . | o6x57 O6x57 x67 . | o5 o4w6 o3w5 . | O2 w1Y4 o3 .",
    "last-orders": "o3 o4 o5x4 t | o6 o5x6 o4x5 w5 | o3 o2x3 O1x2 x01 | o2 o3x2 o4x3Y5 .",
    "lock-in": "o4 o3x4 o4x3 t | o5x4 o6x5 O7 w8 | o6 o5x6 o4x5 t | o3x4 O2 w1Y4 .",
    "cellar-rest": "o4 . o5 . | o6 . h7 . | o6 . o5 . | o4 . . .",
}
# The song glides up three beats and rests on the fourth.
_RINK = {
    "first-lap": "o4 o5 o6 . | r0o5 . o5 . | . . o3 . | o3 o4 o5 .",
    "figure-eight": "o4 o3 o2 x2 | o3 o4 o5 x5 | o6 o7 O8 x8y6 | o7 o6 o5 .",
    "crossover": "r8o4 o4 o4 . | o6 o6 o5 x56 | r0o4 o4 o4 . | o2 o2 o3 .",
    "slalom": "o4x3 o5x4 o6x5 x67 | o5 o4x5 o3x4 x23 | o4 o5x4 ?6x57 x67Y4 | o5 o4 o3 .",
    "beach-ball": "b0o4 o5 o6 . | o6 o5 o4 . | b8o3 o2 o1 . | o1 o2 o3 .",
    "dribble": "b1o4 o4 o4 . | o4 o5 o6 x6 | b7o5 o4 o3 . | o2 o3 o4 .",
    "juggle": "b0o3 b8o3 o3 . | o3 o4 o5 x5 | o4O6 x67 o5 . | o4 o3 o4 .",
    "speed-skate": "r0o5 o6 o7 . | O7 o7 . o5 | r8o4 o3 o2 y2 | O1 o1 . o3",
    "masquerade": "o4 o5 m6 . | o5 o4 m3 . | o4 m5o3 o4 . | m3o5 o4 m4 .",
    "two-faced": "o4 o3m5 o2m4 m2 | o3 o4m2 m3o5 m5 | o6 ?7m5 m78 . | o6 o5m7 o4m6 .",
    "false-friends": "o4 m4o5 m5o6 . | m6o5 m5o4 m4o3 . | O2m3 m12 o3 . | o4m3 o5m4 m5 .",
    "derby": "r0o4 o5 o6m4 . | o6 . o4 w2 | b8o4 o3 o2 t | o3 o4m2 o5x3 .",
    "pile-up": "b0o4 o5 o6m4 x67 | o5 o4x5 o3 t | r8o3 o2 O1 x01 | o2 . o4 .",
    "grand-march": "o4x35 o5x46 o6x57 w7 | o5m6 o4m5 O3m4 w2Y5 | b8o4 o3 o2m3 x12 | o3 o4 o5 .",
    "rink-rest": "o4 o5 o6 . | o5 o4 o3 . | o2 h1 o2 . | o3 o4 . .",
}
# The song calls for a bar and answers in the next.
_ROOF = {
    "first-strike": "o4 o5 z3 . | o5 o6 z7 . | o5 o4 z6 . | o4 o3 o4 .",
    "call-and-answer": "o4 o5 o6 . | x4o5 x5o6 x6o5 . | o4 o3 o2 . | x4o3 x3o2 x2o3 .",
    "live-wires": "z26o4 o5 o4 x4 | o3 o4 z4o5 . | o6 O7 x78 o6 | o5 z7o4 o3Y4 .",
    "power-cut": "o4 . s6 . | o6 o5 s3 . | o3 o2 s1 . | o2 o3 s4o4 .",
    "limelight": "o4 o5 s6o6 . | o5 o4 s2O2 x12 | o3 o4 s6?6 x67 | o5 o4 s4x4 .",
    "searchlights": "s4o4 o3 s2o2 y2 | o3 o4 s6O6 y56 | o7 o6 s4 . | ?3x24 x3 s5o5 .",
    "paparazzi": "o4 o5 c . | o4 o3 c . | o4 c x4o5 c | x5o4 o3 c .",
    "red-carpet": "o4 c x4o5 c | x5o6 c w7 . | o5 c x5o4 c | x4O3 w2Y5 c .",
    "thunder": "z2o4 o5 c x5 | z7o4 o5 s3o4 . | o3 O2 z2 c | o4 o5 s5x5 .",
    "cloudburst": "o4x35 o5x46 c x56 | s3o4 o3x4 c x23 | z6o4 O3 z3 c | o5x4 o4x5 s4Y4 .",
    "roof-rest": "o4 o5 o6 . | o4 o3 o2 . | o3 o4 h5 . | o4 . . .",
}
# The song rolls on 1, skips the 2, and picks up on 3 and 4.
_BOAT = {
    "cast-off": "o4 . u0o4 o5 | o5 . u8o5 o4 | o4 . u8o4 o3 | o3 . u0o3 o4",
    "heavy-seas": "u0o4 x5 o4 o3 | u8o3 x2 o3 o4 | u0o5 x67 o5 o4 | u8O4 x23 o4 .",
    "listing": "u0o4 . u0o5 o6 | O7 x78 u8o6 o5 | u8o5 . u8o4 o3 | ?2x1 x23 o3 .",
    "gangplank": "o4x35 . o5x46 o6x57 | o6 w7 o5 o4m5 | o3m4 w2 o4 o5x4 | O6 w7y4 o5 .",
    "statues": "o4 . fo5 o5 | . . o4 o3 | fo3 O4 . . | o4 o5 fo5 .",
    "all-hands": "o4 . fo4x35 o4x35 | x35 . o5 o6 | fo6x57 O7 c . | o5 x6 o4 .",
    "captain": "fo4 o5 . o4 | u0o4 x5 o4 o3 | fo2x13 o2 x13 . | o3 x2 ?4x35 .",
    "depth-charge": "o4 . B5 . | o4 . B3 . | o4 o5 B6 o5 | o4 . B4 .",
    "hot-potato": "B4 x4 o5 o6 | B7 x78 o6 o5 | B4 x45 o3 o2 | B2 w1 o3 .",
    "broadside": "o4 . B2 o3 | o4 . B6 o5 | u8o5 x4 B3 o4 | o5 t B5Y46 .",
    "rapids": "u0o4 x56 o4 B3 | u8o3 x12 o3 o4 | r0o5 . o6 O7 | o7 o7 . o5",
    "mutiny": "B4 x34 fo5 c | x46 . o4 u8o3 | x12 o3 B4 x45 | o3m4 t o4x3 .",
    "whirlpool": "b0o4 . u0o5 o6 | B6 x67 u8o5 x34 | o5 O6 w7Y4 o5 | s3o4 c x4 .",
    "boat-rest": "o4 . o5 o6 | o7 . h8 o7 | o6 . o5 o4 | o3 . o4 .",
}
# The song zigzags on all four beats.
_ORBIT = {
    "zero-g": "o4 o5 do4 o5 | o6 o5 do6 o5 | o4 o3 do4 o3 | o2 do3 o4 .",
    "swarm": "o4 do5 do4 o3 | do2 do3 o2 do3 | o4 do5 O6 dx7 | do5 o4 do3 .",
    "zigzag": "o4x5 o5x4 o4x5 o3x4 | o4x3 o3x4 O2x3 w1 | o3 o4m3 o5m4 do6 | ?7x6 x78 o5 .",
    "scanner": "l1o4 o5 o6 o7 | o6 . o5 o4 | l7o4 o3 o2 o1 | o2 . o3 .",
    "crossfire": "l2o4 o5 o6 O7 | o7 . o6 o5 | l6o4 o3 o2 O1 | o1 . o2 o3",
    "airlock": "l0o4 o5 o6 c | o5 do6 o5 B4 | l8o4 o3 o2 c | o3 do2 o3 .",
    "meteors": "b0o4 o5 do6 B5 | x56 o4m5 o3x4 c | w2 o4 s5o5 do6 | O7x6 w8Y5 o5 .",
    "encore": "o4x35 do5 B6 x67 | o5m6 o4x5 c dx3 | r0o5 o6 do7 O8 | o7 o7 . o5",
    "supernova": "z2o4 do5 c x56 | B4 do3 s4o4 x34 | o5 do6 O7x6 w8 | o6x7 do5 o4x5Y3 .",
    "orbit-rest": "o4 o5 o4 o3 | o4 o5 o6 h7 | o6 o5 o4 o3 | o4 . . .",
}
_BOUNCER = {
    "guest-list": "@4o4 . o5 w6 | o4 . O3 w2 | @6o4 . o5 o6 | O6 w7 o5 .",
    "dress-code": "@2o4 . o3 t | O2 w1 o3 . | @4o4 w5 o3 . | o4 t O5 .",
    "shakedown": "@6o4 o5 O6 w7y4 | o5 o4 w5 t | @2o3 O2 w1y4 . | o3 o4 w3 .",
    "chucked-out": "@4o4x35 o4 w3 o5 | O6 w7 o5 t | o4 w5 o3 O2 | w1Y4 o3 o4 .",
}
_RIVAL = {
    "warm-up": "o3x5 o2x6 o3x5 . | o5x3 o6x2 o5x3 . | x3 x2 x1 x2 | O5x3 x5 o4 .",
    "copycat": "o5 x35 o6x2 x26 | o7x1 c o6x2 x6 | o5x3 o4 O3x5 x34 | o2x6 x2 o3 .",
    "her-answer": "o5 o6 o7 . | o5 o6 o7 . | o6 o5 c . | O6 o5 o4 .",
    "your-answer": "o3 o2 o3 . | o3 o2 O3 t | o4 o5 o6 . | s5o4 o5 o6 .",
    "spotlight-hog": "o4 o5 s6o6 c | o6 o5 O6 t | o5 o4 o3 z5 | o2 O1 o2 c",
    "cat-fight": "o3 m3o2 o3 w2 | o4 m4o5 O6 w7 | o5 c o6 t | o5 o4 s4Y4 .",
}
_GLOBE = {
    "glitter": "@6l1o4 o5 o6 O7 | o6 x67 o5 o4 | @2l7o4 o3 o2 O1 | o2 x12 o3 .",
    "eclipse": "@4o4 o5 s6o6 x67 | o5 o4 s2O3 x23 | o4x35 c do5 do4 | s3o3 x34 o4 .",
    "shards": "@2B4 x45 B3 do2 | B1 x01 o2 do3 | @6B4 x34 B5 do6 | O7 w8y5 o6 o5",
    "wobble": "@4u0o4 x56 B4 do3 | u8o3 x12 B3 do4 | b0o5 o6 c x67 | B5 do4 o3 .",
    "meltdown": "@6o4x35 do5 B6 w7 | o5m6 c x45 s5o6 | @2do5 o4x5 B3 do2 | O1x2 x01 o2 o3",
    "last-dance": "@4r0o5 o6 do7 . | o6 . B4 do3 | fo4x35 c x35 . | do5 O6 w7Y4 o5",
}

CHARTS = _CELLAR | _RINK | _ROOF | _BOAT | _ORBIT | _BOUNCER | _RIVAL | _GLOBE
