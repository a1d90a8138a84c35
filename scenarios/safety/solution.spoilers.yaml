culprit: gregory
conclusions:
  # The performance at eleven
  - id: voice-was-taped
    text: The voice on the loudspeaker was a recording, set to play by itself.
    routes: [[9, 15], [9, 25], [15, 53], [15, 37]]
  - id: fall-was-rigged
    text: The rain filled a bucket and tipped the figure over. Nobody had to be up there.
    routes: [[13, 14], [13, 24], [14, 22, 24]]
  - id: dummy-fell
    text: What fell from the tower was the stunt dummy, in the spare oilskin.
    routes: [[17, 21], [21, 35, fall-was-rigged], [3, 54], [16, 21, voice-was-taped], [21, 43, barbara-saw-nothing]]
  - id: planned-to-vanish
    text: Desmond meant to fake his own death and slip away by boat.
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
    text: Desmond died at twenty-five to ten, in the blackout, whatever his watch may say.
    routes:
      - [5, 43, 25, body-was-placed]
      - [5, 52, 25, 7]
      - [5, 52, 43, body-was-placed]
      - [5, 6, monica-knows-habit, 57, killed-below-cliff]
      - [53, 49, 50, 25, barbara-heard-cut]
      - [7, 57, body-was-placed, dummy-fell]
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

  # Barbara
  - id: barbara-had-motive
    text: Desmond was threatening to ruin Barbara.
    implicates: [barbara]
    weight: 2
    routes:
      - [20, monica-saw-letter]
      - [20, 19]
      - [19, 48, monica-saw-letter]
  - id: barbara-may-be-widow
    text: Desmond called somebody the Widow. That could be Barbara, and it was she who swore that he waved.
    implicates: [barbara]
    weight: 2
    routes: [[widow-was-there, 20], [widow-was-there, 17], [41, 20], [41, monica-knows-addresses], [44, 47, dummy-fell]]
  - id: barbara-may-be-mother
    text: Somebody here gave Josie up as a baby, and Barbara is like a mother to her.
    implicates: [barbara]
    routes: [[38, 47]]
  - id: barbara-is-going-blind
    text: Barbara is losing her sight, and in the dark she has none.
    exposes: [barbara]
    routes: [[19, 48], [28, 48], [19, 28], [57, 48]]
  - id: barbara-could-not
    text: Desmond died at the foot of the cliff, and Barbara could not have got down there.
    clears: [barbara]
    weight: 5
    routes:
      - [barbara-is-going-blind, 10, 49, killed-below-cliff]
      - [barbara-is-going-blind, 28, died-in-blackout]
      - [57, died-in-blackout]
      - [28, kevin-saw-barbara, died-in-blackout]

  # Kevin
  - id: kevin-had-motive
    text: Kevin lost Josie through Desmond, and there was fresh bad blood between them this week.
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
    text: Kevin has been stealing the film's diesel.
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
      - [4, 34, barbara-heard-pump, died-in-blackout]
      - [25, kevin-pumped, died-in-blackout]

  # Monica
  - id: monica-had-motive
    text: Monica is better off with Desmond dead, and she knows it.
    implicates: [monica]
    weight: 2
    routes:
      - [31, gregory-heard-threat]
      - [31, 36]
      - [31, 11]
      - [36, 11]
  - id: monica-was-at-ladder
    text: Monica was quarrelling at the tower tonight, and twenty-five to eleven looks bad for her.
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
      - [30, 29, died-in-blackout]
      - [32, 29, died-in-blackout]
      - [32, 46, 25, died-in-blackout]
      - [25, monica-was-calling, died-in-blackout]

  # The case against Gregory
  - id: gregory-is-widow
    text: Desmond's helper, the Widow, is no real widow. It is an old nickname, and it fits only Gregory.
    implicates: [gregory]
    weight: 3
    routes:
      - [widow-was-there, 55, 42, 41]
      - [widow-was-there, 55, 52, 40]
      - [widow-was-there, 52, 42, 41]
      - [widow-was-there, 41, 40, 20, 48, barbara-could-not]
  - id: gregory-moved-body
    text: Whoever moved the body came back soaked and put on a fresh coat. The one in the fresh coat is Gregory.
    implicates: [gregory]
    weight: 3
    routes:
      - [killer-changed-coat, 34, 35]
      - [killer-changed-coat, 34, 33, 26]
      - [34, 50, 33, killed-below-cliff]
      - [body-was-placed, 2, 50, 39, barbara-smelled-mothballs, gregory-is-widow]
  - id: gregory-faked-alibi
    text: When Desmond really died, Gregory was not in his dressing room.
    implicates: [gregory]
    weight: 2
    routes:
      - [37, 39, 2, died-in-blackout]
      - [18, 56, 37, died-in-blackout]
      - [gregory-used-tape, died-in-blackout]
      - [gregory-moved-body, gregory-is-widow, died-in-blackout]
  - id: gregory-is-josies-father
    text: Gregory is Josie Tate's father.
    exposes: [gregory]
    routes: [[38, 48], [38, 44, gregory-is-widow], [47, 44, gregory-is-widow], [38, 50, gregory-moved-body]]
  - id: gregory-had-motive
    text: Desmond cheated Josie of her care, and Gregory is her father.
    implicates: [gregory]
    routes:
      - [widow-was-cheated, gregory-is-josies-father, gregory-is-widow]
      - [50, 38, gregory-is-josies-father, gregory-moved-body]

  # The season
  - id: orpheus-sells-vanishing
    text: The Orpheus Trust helps people to disappear, and is well paid for it.
    thread: true
    routes: [[31, 41, planned-to-vanish], [50, 52], [29, 58]]
