culprit: edward
conclusions:
  # What happened on the stairs
  - id: fell-at-eleven
    text: The crash at eleven was Nora being pushed down the back stairs.
    routes: [[7, 9, 10], [7, 9, 13], [7, 10, 13], [7, 27, 1], [9, 52, 5]]
  - id: nora-was-dame
    text: For eight years Dame Honor has been Nora, in a wig and veil.
    routes: [[49, 4], [49, 5], [5, 15], [4, 15, 34], [15, 19, 34], [5, 19, 34], [5, 52], [5, 53], [55, 19], [49, 15], [5, 32, 4], [15, 4, lucy-noticed-nora]]
  - id: died-in-costume
    text: Nora was dressed as Dame Honor when she was pushed. The killer took the costume off her afterwards.
    routes:
      - [5, 7, 10]
      - [5, 7, 52]
      - [7, 10, nora-was-dame]
      - [52, nora-was-dame]
      - [53, 10, nora-was-dame]
  - id: murder-was-rehearsed
    text: At a quarter past ten Dame Honor's voice was rehearsing a murder, aloud, in the boudoir.
    routes: [[13, 9], [13, 16], [13, 50], [13, 2]]
  - id: killer-believed
    text: The killer meant to save Nora from Dame Honor, and did not know that they were the same woman.
    routes:
      - [2, 1, died-in-costume]
      - [2, 13, 9, died-in-costume]
      - [1, 6, 27, died-in-costume]
      - [6, 13, 37, lucy-heard-knocking, died-in-costume]

  # The case against Edward
  - id: edward-left-wall
    text: Edward was away from his sandbags for much of the night.
    routes:
      - [42, 39]
      - [58]
      - [42, lucy-saw-lamp]
  - id: edward-overheard
    text: >-
      Edward was at the boiler at a quarter past ten, where a tube carries every word from the boudoir. He heard a
      murder planned, and thought that it was Nora's.
    implicates: [edward]
    weight: 3
    routes:
      - [37, 39, murder-was-rehearsed, killer-believed]
      - [2, 38, 39, 14, died-in-costume]
      - [2, 38, 37, edward-left-wall, died-in-costume]
      - [14, sebastian-heard-stoking, edward-left-wall, murder-was-rehearsed, killer-believed]
  - id: edward-hid-costume
    text: The costume that Nora died in went into the last sandbag, and only Edward was tying those.
    implicates: [edward]
    weight: 3
    routes:
      - [52, 41, 48, died-in-costume]
      - [53, 41, 48, edward-left-wall, died-in-costume]
      - [52, 58, 42, died-in-costume]
      - [41, 48, 58, died-in-costume]
      - [52, miriam-string-ran-out, edward-left-wall, died-in-costume]
  - id: edward-loved-nora
    text: Edward loved Nora as a mother, and their feud was an act.
    exposes: [edward]
    routes:
      - [45, 46]
      - [3, 46]
      - [3, 45]
      - [46, 51]
      - [3, 47, 51]
      - [46, edward-and-nora]
  - id: edward-killed-for-nora
    text: Whoever pushed Dame Honor did it for love of Nora, and the one who loved her was Edward.
    implicates: [edward]
    weight: 3
    routes:
      - [killer-believed, edward-loved-nora, 46]
      - [killer-believed, 3, 45, 47, 51]
      - [killer-believed, 3, 51, miriam-saw-dinner]

  # Sebastian
  - id: sebastian-had-motive
    text: Nora stood between Sebastian and his money, and he was desperate.
    implicates: [sebastian]
    weight: 3
    routes: [[8, 31], [8, 23], [23, 31], [8, miriam-heard-threat], [23, miriam-heard-threat], [31, miriam-heard-threat]]
  - id: sebastian-not-in-library
    text: Sebastian was not in the library, and could not have heard the theatre from there.
    implicates: [sebastian]
    weight: 2
    routes: [[30, 8], [30, 23], [30, edward-saw-library]]
  - id: sebastian-is-blackmailer
    text: Sebastian knew that his aunt was an impostor, and was being paid to keep quiet.
    exposes: [sebastian]
    routes: [[31, 32], [8, 32], [22, 31], [31, sebastian-knew]]
  - id: sebastian-could-not
    text: Sebastian has plenty to hide, but he cannot be the person who waited on the back stairs at eleven.
    clears: [sebastian]
    weight: 5
    routes:
      - [21, 22, 18, fell-at-eleven]
      - [21, 22, 17, fell-at-eleven]
      - [21, miriam-heard-bottle, fell-at-eleven]
      - [32, killer-believed]

  # Miriam
  - id: miriam-may-be-voice
    text: Miriam is no ordinary cook. She speaks like an actress, and may be the Voice of the Trust.
    implicates: [miriam]
    weight: 3
    routes: [[17, 33], [17, 18], [18, 33], [54, 17], [54, 18], [54, lucy-doubts-cook], [18, lucy-doubts-cook]]
  - id: miriam-had-motive
    text: Miriam had an old quarrel with Nora, and meant to have it out with her.
    implicates: [miriam]
    weight: 2
    routes: [[36, 44], [44, 54], [36, 33], [44, edward-heard-quarrel], [36, edward-heard-quarrel]]
  - id: miriam-is-honor
    text: Miriam is the real Honor Selwyn.
    exposes: [miriam]
    routes: [[29, 33], [54, 55], [55, 19], [44, 54, 19], [22, 17, 32], [22, 18, 44]]
  - id: miriam-could-not
    text: Miriam is not what she seems, but she cannot be the person who waited on the back stairs at eleven.
    clears: [miriam]
    weight: 5
    routes:
      - [17, 18, 22, fell-at-eleven]
      - [17, 18, 21, 33, sebastian-heard-dry, fell-at-eleven]
      - [miriam-is-honor, killer-believed]
      - [55, killer-believed]

  # Lucy
  - id: lucy-may-be-voice
    text: Lucy has a great deal in common with the Voice of the Trust. They may be the same woman.
    implicates: [lucy]
    weight: 3
    routes: [[20, 26], [20, 24], [24, 26], [26, sebastian-heard-humming], [20, sebastian-heard-humming]]
  - id: lucy-lay-in-wait
    text: Lucy is no ordinary secretary. She has been spying on this household.
    implicates: [lucy]
    weight: 2
    routes: [[11, 40], [11, 28], [28, 40], [11, edward-saw-lucy], [40, edward-saw-lucy], [11, 57]]
  - id: lucy-is-daughter
    text: Lucy's mother is one of the Trust's hidden patients, and Lucy came here to find her.
    exposes: [lucy]
    routes: [[28, 40], [28, 57], [28, 54], [40, 57]]
  - id: lucy-could-not
    text: Lucy has been spying, but she cannot be the person who waited on the back stairs at eleven.
    clears: [lucy]
    weight: 5
    routes:
      - [27, 1, fell-at-eleven]
      - [40, killer-believed]
      - [57, killer-believed]

  # The season
  - id: nora-was-voice
    text: Nora Birch was the Voice of the Orpheus Trust.
    thread: true
    routes: [[6, 24], [24, 34], [56, 15], [56, 6], [40, 6], [51, nora-was-dame]]
  - id: cocoa-was-for-miriam
    text: The cocoa was meant for the cook, who was to be found dead as Dame Honor.
    thread: true
    routes: [[36, 50], [16, 36, miriam-is-honor], [13, 36, nora-was-dame]]
