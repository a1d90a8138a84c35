culprit: gregory
conclusions:
  # The performance at eleven
  - id: voice-was-taped
    text: The voice on the loudspeaker was a recording, started by a timer.
    routes: [[9, 15], [9, 25], [15, 53]]
  - id: fall-was-rigged
    text: The rain filled a bucket and tipped the figure over. Nobody had to be up there.
    routes: [[13, 14], [13, 24], [14, 22, 24]]
  - id: dummy-fell
    text: What fell from the tower was the stunt dummy, in the spare oilskin.
    routes: [[17, 21], [21, 35, fall-was-rigged], [3, 54], [16, 21, voice-was-taped], [21, 43, barbara-saw-nothing]]
  - id: planned-to-vanish
    text: Desmond meant to fake his own death and leave for Spain.
    routes: [[6, 43], [51, 52], [51, 53], [6, dummy-fell], [29, 58, 6]]
  - id: body-was-placed
    text: The body was brought to the beach through the water, at high tide, long before the fall.
    routes: [[1, 45], [2, 45, 8], [1, 2, 50]]
  - id: killed-below-cliff
    text: Desmond was not killed on the tower. He was killed below the cliff, down by the water.
    routes:
      - [8, 49]
      - [5, 49, 50]
      - [7, 8, barbara-heard-cut]
      - [10, barbara-heard-cut, body-was-placed]
  - id: died-in-blackout
    text: Desmond died at twenty-five to ten, in the blackout. His watch was already on Spanish time.
    routes:
      - [5, 43, body-was-placed]
      - [5, 52]
      - [5, 6, monica-knows-habit, barbara-heard-cut, 25]
      - [18, 57, killed-below-cliff]
      - [7, body-was-placed, dummy-fell]
  - id: widow-was-there
    text: Desmond had a helper called the Widow, who met him at half past nine.
    routes: [[7, 16], [7, planned-to-vanish], [53, dummy-fell]]
  - id: widow-was-cheated
    text: The Widow was promised that Josie would be provided for, and Desmond broke the promise.
    routes:
      - [44, 50]
      - [44, 58]
      - [44, 47, 31]
      - [50, 47, widow-was-there]
  - id: killer-changed-coat
    text: Whoever moved the body waded through the sea in a keeper's coat, and then needed a dry one.
    routes:
      - [33, 50, body-was-placed]
      - [33, 2, kevin-fresh-rain, body-was-placed]
      - [33, 24, body-was-placed]
      - [2, 35, 50]

  # The case against Gregory
  - id: gregory-faked-alibi
    text: When Desmond really died, Gregory was not in his dressing room.
    implicates: [gregory]
    weight: 2
    routes:
      - [37, 39, died-in-blackout]
      - [18, 56, died-in-blackout]
      - [37, 25, 33, died-in-blackout]
      - [39, 2, 33, died-in-blackout]
  - id: gregory-moved-body
    text: Gregory wore one coat before the murder and a fresh one after it. It was he who moved the body.
    implicates: [gregory]
    weight: 3
    routes:
      - [killer-changed-coat, 33, 34]
      - [killer-changed-coat, 35, barbara-smelled-mothballs, 39]
      - [34, 35, 50, killed-below-cliff]
  - id: gregory-is-widow
    text: The Widow is Gregory, who once played Widow Twankey for Desmond.
    implicates: [gregory]
    weight: 3
    routes:
      - [widow-was-there, 41, 40]
      - [widow-was-there, 42, 55]
      - [widow-was-there, 42, 41, monica-knows-addresses]
  - id: gregory-is-josies-father
    text: Gregory is Josie Tate's father.
    exposes: [gregory]
    routes: [[38, 47], [38, 44], [47, 37, gregory-is-widow], [47, gregory-is-father]]
  - id: gregory-had-motive
    text: Desmond cheated Josie of her care, and her father found out.
    implicates: [gregory]
    weight: 1
    routes:
      - [widow-was-cheated, gregory-is-josies-father]
      - [38, 50, 47]
      - [38, 58, 47]

  # Barbara
  - id: barbara-had-motive
    text: Desmond was going to ruin Barbara on Monday.
    implicates: [barbara]
    weight: 2
    routes:
      - [20, monica-saw-letter]
      - [20, 19]
      - [19, 48, monica-saw-letter]
  - id: barbara-may-be-widow
    text: Barbara is a widow, she loves Josie, and she swore that she saw a dummy move.
    implicates: [barbara]
    weight: 3
    routes: [[widow-was-there, 20], [widow-was-there, 17], [44, 47, dummy-fell]]
  - id: barbara-is-going-blind
    text: Barbara is losing her sight, and in the dark she has none.
    exposes: [barbara]
    routes: [[19, 48], [28, 48], [19, 28], [57, 48]]
  - id: barbara-could-not
    text: Barbara was stranded in the yard when Desmond died, and could never have got down the cliff in the dark.
    clears: [barbara]
    weight: 5
    routes:
      - [barbara-is-going-blind, 10, killed-below-cliff]
      - [57, died-in-blackout]
      - [28, kevin-saw-barbara, died-in-blackout]

  # Kevin
  - id: kevin-had-motive
    text: Kevin lost Josie and his good name to Desmond, and wanted him to pay.
    implicates: [kevin]
    weight: 2
    routes:
      - [23, 47]
      - [23, 12]
      - [27, 4]
      - [27, gregory-saw-cans]
  - id: kevin-may-have-rigged-it
    text: It was Kevin's tower and Kevin's sort of trick, and nobody can vouch for him at eleven.
    implicates: [kevin]
    weight: 3
    routes:
      - [12, gregory-with-barbara]
      - [fall-was-rigged, gregory-with-barbara]
      - [12, 14]
      - [21, 13]
  - id: kevin-sold-diesel
    text: Kevin has been selling the diesel, which is why the generator ran dry.
    exposes: [kevin]
    routes:
      - [4, 27]
      - [25, 27]
      - [4, 25, 26]
      - [4, 25, gregory-saw-cans]
  - id: kevin-could-not
    text: Kevin was working the hand pump for the whole of the blackout, when Desmond died.
    clears: [kevin]
    weight: 5
    routes:
      - [26, 25, died-in-blackout]
      - [56, died-in-blackout]
      - [26, barbara-heard-pump, died-in-blackout]
      - [25, 27, barbara-heard-pump, died-in-blackout]
      - [25, kevin-pumped, died-in-blackout]

  # Monica
  - id: monica-had-motive
    text: Desmond's death saves Monica's house, and she knew it.
    implicates: [monica]
    weight: 2
    routes:
      - [31, gregory-heard-threat]
      - [31, 36]
      - [31, 11]
      - [36, 11]
  - id: monica-was-at-ladder
    text: Monica was quarrelling at the tower at twenty-five to eleven, the time on the broken watch.
    implicates: [monica]
    weight: 2
    routes: [[5, kevin-heard-monica], [5, 11], [11, kevin-heard-monica]]
  - id: monica-may-be-widow
    text: Monica stood to become a widow, and Desmond may have meant her.
    implicates: [monica]
    routes:
      - [36, 7]
      - [36, 16]
      - [widow-was-there, 31, 11]
  - id: monica-is-informant
    text: Monica is the Friend on the Set, who sells stories to the Daily Comet.
    exposes: [monica]
    routes: [[30, 46], [32, 46], [30, 32]]
  - id: monica-could-not
    text: Monica was talking on the radio telephone for the whole of the blackout, when Desmond died.
    clears: [monica]
    weight: 5
    routes:
      - [30, died-in-blackout]
      - [32, 29, died-in-blackout]
      - [32, 46, widow-was-there, body-was-placed]
      - [25, monica-was-calling, died-in-blackout]

  # The season
  - id: orpheus-sells-vanishing
    text: The Orpheus Trust helps people to disappear, and has its hands in Saint Luke's Hospital.
    routes: [[31, 41, planned-to-vanish], [50, 52], [29, 58]]
