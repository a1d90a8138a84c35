locations:
  - {id: boathouse, name: Boathouse}
  - {id: suitcase, name: Suitcase}
  - {id: net, name: Fishing Net, aliases: [net]}
clues:
  # Shingle Beach
  - number: 1
    label: Seaweed
    at: beach
    text: >-
      A ribbon of wet seaweed marks the highest reach of tonight's tide. Desmond lies right along it. When you
      found him, at half past eleven, the sea was already four yards further down the beach. Not one of you
      wet a shoe.
    says: >-
      I looked at where he's lying. It's the very top of the tide line, and the sea was four yards below that
      when we found him.
  - number: 2
    label: Bootprints
    at: beach
    text: >-
      In a patch of sand just above the tide line are the prints of sea boots, the kind that Wardrobe lends to
      everybody. They start beside the body and head up the cart track. You hunt for the prints coming down.
      There are none.
    says: >-
      I found prints of sea boots, the sort we all borrow. They start at the tide line beside the body and go
      up the track. There are none coming down.
    cover:
      kevin: Footprints, that's all. We've all been up and down that beach. Not that I go there much.
  - number: 3
    label: Cork Floats
    at: beach
    text: >-
      The ebb has uncovered a string of cork floats among the rocks below the tower. They belong to an old net.
      At lunchtime it was hanging slack. Now something heavy is dragging the middle down.
    says: I found an old net in the rocks below the tower. Something heavy has got caught in it since lunch.
    further: net
  - number: 4
    label: Fuel Cans
    at: beach
    text: >-
      Behind a rock stand six empty diesel cans, stencilled with the name of the film. On top sits a live
      lobster. Tucked under the band on its claw are forty pounds and a message: Same again Monday, lad.
    says: >-
      I found six of our diesel cans behind a rock, empty, with forty pounds and a lobster. The message says,
      same again Monday, lad.
    cover:
      kevin: Some old cans, that's all, washed up behind a rock. And a lobster. I don't think he saw anything.

  # Corpse
  - number: 5
    label: Wristwatch
    at: corpse
    text: >-
      Desmond's watch was his pride, and never lost a second. Something with a square end has punched in the
      glass and jammed the hands. They stand at twenty-five to eleven. The winder is unscrewed, as if
      he had lately been using it.
    says: >-
      I looked at his watch. Something square smashed it, and it stopped at twenty-five to eleven. The winder
      had been unscrewed.
    cover:
      monica: His watch. Smashed, hands gone, no use to anyone. I gave it to him, and I'm still paying for it.
  - number: 6
    label: Clothing
    at: corpse
    text: >-
      For nine weeks Desmond has worn the same appalling jumper. Tonight, under the oilskin, he has on a good
      tweed suit and a tie. In the pockets are a roll of pesetas and a packet of seasickness tablets, with two
      gone.
    says: >-
      I looked under the oilskin. He's in his best suit, with Spanish money in the pocket, and he'd been taking
      seasickness tablets.
  - number: 7
    label: Diary
    at: corpse
    text: >-
      A pocket diary, sodden, but written in pencil. Today has two entries. Half past nine, the Widow, down
      below. Eleven, my big scene. You turn the page. Next week's dentist has been crossed out, with evident
      pleasure.
    says: >-
      I found his diary. Today says, half past nine, the Widow, down below, and then, eleven, my big scene.
      He's crossed out next week's dentist.
    cover:
      gregory: His diary, but the sea has been at it. I could make out something about a dentist. A sad last word.
      barbara: Pocket diary. Wet through. There's a dentist next week, and he'll not be going.
      monica: His diary. Pulp, apart from a dental appointment. I'll cancel it, they charge.
  - number: 8
    label: Scalp
    at: corpse
    text: >-
      You part the wet hair. Both wounds are neatly square, about the size of a postage stamp. In each there
      are flakes of rust and green paint. Nothing on the tower is green. Below the neck, apart from one bruised
      wrist, he has hardly a mark.
    says: >-
      I looked at the wounds. Both are square, with rust and green paint in them, and nothing on the tower is
      green. The rest of him is hardly marked.

  # Tower
  - number: 9
    label: Extension Lead
    at: tower
    text: >-
      Behind a sandbag is a plug-in timer, the sort that fools burglars. It runs off the mains, and its lead
      climbs the wall toward the balcony. It is set to switch on at eleven. Its clock is exactly ten minutes
      slow.
    says: >-
      I found a mains timer hidden in the tower, with a lead going up to the balcony. It's set for eleven, and
      its clock is ten minutes slow.
    cover:
      kevin: It's an extension lead. One of mine. Goes to the lamp, I should think, they mostly do.
  - number: 10
    label: Iron Gate
    at: tower
    text: >-
      Behind the tower is a gate marked Danger. Somebody has oiled the hinges. Beyond it ninety steps go down
      the cliff, with no lamp, no handrail, and gaps that you would have to see to jump. Far below, a light is
      burning in the old boathouse.
    says: >-
      I found a freshly oiled gate, and ninety broken steps down to the old boathouse. It's the only path, it's
      unlit, and you'd need good eyes to survive it.
    opens: boathouse
  - number: 11
    label: Cigarette Ends
    at: tower
    text: >-
      At the foot of the ladder lie two cigarette ends, printed with Monica's coral lipstick. They were not
      there at supper time. Scattered round them are the pieces of a divorce settlement. She had signed it.
      Desmond had drawn a little face.
    says: >-
      I found Monica's cigarette ends at the foot of the ladder, dropped since supper. With them were their
      divorce papers, torn up. He'd refused to sign.
    cover:
      monica: Cigarette ends and waste paper. Forty people work here, and I pay one of them to sweep.
  - number: 12
    label: Spanner
    at: tower
    text: >-
      A heavy spanner lies in the grass under the ladder. Kevin's name is scratched on the shaft. It is the
      size that fits the bolts of the balcony rail. The handle is sticky with something dark red.
    says: >-
      I found Kevin's spanner under the ladder. It fits the bolts on the rail, and there's something red and
      sticky on it.
    cover:
      kevin: It's just a spanner, a little one, wrong size for that rail altogether. Been there weeks, by the rust.

  # Balcony
  - number: 13
    label: Bucket
    at: balcony
    text: >-
      On the seaward side, out of the camera's view, a bucket dangles below the rain pipe. It is full to the
      brim. Its cord runs up over a pulley, and ends in a wooden peg that is stuck in nothing at all.
    says: >-
      I found a full bucket hanging under the rain pipe, where the camera couldn't see. Its cord goes over a
      pulley to a loose wooden peg.
    cover:
      kevin: It's a bucket. For drips. You get a lot of drips, with rain.
  - number: 14
    label: Hinged Plank
    at: balcony
    text: >-
      Just where the yellow figure stood, one floorboard is tipped up like a diving board. It has a hinge at the
      front, a bedspring underneath, and a hole for a peg to hold it flat. A little dry sand has trickled into
      the hinge.
    says: >-
      I found a sprung board just where he was standing, made to tip forward when a peg comes out. There's sand
      in the hinge.
    cover:
      kevin: One of the boards has come up a bit. That's damp, that is. That's not workmanship.
  - number: 15
    label: Microphone
    at: balcony
    text: >-
      Desmond's microphone hangs on its nail, with its cable neatly coiled and plugged into nothing. The wire
      from the loudspeaker goes the other way, under a sack. Beneath the sack is a small cassette player, which
      has played to the end of its tape.
    says: >-
      I found his microphone unplugged. The loudspeaker is wired to a cassette player, hidden under a sack.
  - number: 16
    label: Wicker Hamper
    at: balcony
    text: >-
      Inside the doorway stands a costume hamper as long as a coffin, empty but for some sand. A luggage label
      is tied to it, in Desmond's writing. Friday, during lunch. The Widow to take the other handle.
    says: >-
      I found a huge hamper up there, empty except for sand. Desmond's label says, Friday, during lunch, the
      Widow to take the other handle.
    cover:
      monica: An empty hamper. We're renting it at four pounds a week, so that's one mystery solved.
      barbara: Hamper. Empty. Big.

  # Camera Truck
  - number: 17
    label: Video Screen
    at: truck
    text: >-
      The video copy of the shot runs from eleven. It is bitterly cold, and in the foreground the Keeper's breath
      smokes like a kettle. None comes from the figure on the balcony. It does not wave or turn its head. It
      falls with its arms by its sides.
    says: >-
      I watched the video of the shot. The figure on the balcony never moves, its breath doesn't show in the
      cold, and it falls with its arms by its sides.
    cover:
      barbara: I ran the video. He stands, he falls. It's all in focus. Nothing I've not told you.
      gregory: I watched the playback. I confess that I looked chiefly at myself. The rest is rain.
  - number: 18
    label: Sound Recorder
    at: truck
    text: >-
      From nine until ten this recorder stood in the yard, running on batteries, taking a wild track of the
      night. One microphone faced the huts and the other faced the sea. The batteries are nearly flat. There
      is life enough to hear one side.
    says: >-
      I found the battery recorder that ran in the yard from nine until ten. It had just enough life to play
      one of its two microphones.
    choice:
      - label: Hear the huts
        result: The side that faced the huts plays through the headphones. Then the batteries die.
        gives: 56
      - label: Hear the sea
        result: The side that faced the sea plays through the headphones. Then the batteries die.
        gives: 57
  - number: 19
    label: Zoom Lens
    at: truck
    text: >-
      Little beads of glue have been set round the focus ring of Barbara's best lens, so that the distances can
      be found by touch. In the lid of its case are a magnifying glass and her lighting plan, written in letters
      an inch high.
    says: >-
      I found beads of glue on Barbara's lens, for focusing by touch. She has a magnifying glass too, and she
      writes in letters an inch high.
    cover:
      barbara: It's a lens. It's clean, it's mine, and nobody's been hit with it.
  - number: 20
    label: Envelope
    at: truck
    text: >-
      A letter from Desmond, dated yesterday. Barbara, this is your last picture, and I have written to tell the
      whole industry why. It goes in Monday's post. A widow of your age should take up knitting. It has been
      pinned to the bench with a screwdriver.
    says: >-
      I found a letter from Desmond, sacking Barbara and promising to ruin her on Monday. He calls her a widow
      who should take up knitting. It's had a screwdriver put through it.
    cover:
      barbara: Letter from Desmond about Monday's work. Rude. They were all rude.

  # Workshop
  - number: 21
    label: Empty Hook
    at: workshop
    text: >-
      A hook in the rafters, and a sign. This is Norman's hook. Norman is six foot one and full of sand. He does
      the falls that people won't. Do not put him in the lavatory again. The hook is bare.
    says: >-
      I found that Norman, the stunt dummy, is missing from his hook. He's the size of a big man, and full of
      sand.
    cover:
      kevin: That's just a hook. I hang my coat on it. When I've got a coat.
  - number: 22
    label: Blackboard
    at: workshop
    text: >-
      The list of tools on loan. Tuesday: big spanner, sash cord, bucket. It is signed with Desmond's enormous
      initials. Below it a bottle of Kensington Gore has leaked over the whole tool rack. Every handle is red,
      sticky, and smells of peppermint.
    says: >-
      I found that Desmond himself signed out the big spanner, some cord and a bucket on Tuesday. And stage
      blood has leaked over all the tools.
  - number: 23
    label: Velvet Box
    at: workshop
    text: >-
      An engagement ring, engraved Kevin and Josie. Folded under it is the report on her accident, which blames
      the rigger's rope and does not mention the director. Across it Kevin has written: I told him it was good
      for one fall. See how he likes it.
    says: >-
      I found Kevin's engagement ring for Josie, and the report that blamed him for her fall. He's written on
      it, see how he likes it.
    cover:
      kevin: That's Josie's ring. I keep it with my drill bits. There's nothing else in there, it's only a little box.
  - number: 24
    label: Hosepipe
    at: workshop
    text: >-
      A tag hangs from the rain machine's spare hose. Fresh water only, from the spring. Sea water wrecks the
      pump. Underneath, Desmond has pencilled a question: How long to fill a bucket? The answer is in the same
      pencil. Two minutes.
    says: >-
      I found that our rain is all fresh spring water, never salt. And Desmond had timed how long it takes to
      fill a bucket. Two minutes.

  # Generator Shed
  - number: 25
    label: Paper Chart
    at: shed
    text: >-
      A clockwork pen records the generator's output, which feeds every socket on the island. Tonight the line
      drops to nothing at half past nine and jumps back at twenty to ten. Before the drop it stutters, like an
      engine running dry. A blown fuse would not do that.
    says: >-
      I found the generator's chart. Every socket on the island was dead from half past nine until twenty to
      ten. The engine ran dry; it wasn't a fuse.
    cover:
      kevin: That's just the chart. Little gap about half nine, where the fuse went. Otherwise she's run like a dream.
  - number: 26
    label: Priming Pump
    at: shed
    text: >-
      A notice. If engine runs dry, pump by hand for ten minutes. Do not stop, or you must start again. The pump
      is in a padlocked cage, and the only key hangs round Kevin's neck. There is fresh skin on the handle. He
      has been hiding his right palm.
    says: >-
      I found that a dry engine takes ten minutes of nonstop pumping to restart. Only Kevin has the key to the
      pump, and it's taken the skin off his hand tonight.
    cover:
      kevin: That's the hand pump, for emergencies. Never had to use it. I wouldn't bother looking, it's filthy.
  - number: 27
    label: Oil Drums
    at: shed
    text: >-
      Four drums of diesel, each signed for as full by Kevin on Monday. You knock on one, then unscrew the cap
      and dip a finger. Water. So are the other three. On the last, Desmond has chalked: I can count, boy. So can
      the police.
    says: >-
      I found that the diesel drums Kevin signed for are full of water. Desmond knew. He's chalked a threat
      about the police on one.
    cover:
      kevin: Four drums of diesel, all full. You can give them a knock if you like. Well, no need, I've done it.
  - number: 28
    label: Knotted String
    at: shed
    text: >-
      A string runs at hand height from the camera truck, past this shed, to the canteen, with a knot every five
      paces. It never leaves the yard. Tonight it has snapped. Beyond the break, Barbara's small footprints go
      round and round in the mud.
    says: >-
      I found a guide string running from the camera truck round the yard, and no further. It snapped tonight,
      and Barbara's footprints go round in circles from the break.
    cover:
      barbara: Bit of string. Somebody's washing line, I should think. It's broken.

  # Production Office
  - number: 29
    label: Radio
    at: office
    text: >-
      The radio telephone has its own batteries, and headphones that shut out everything else. As you reach for
      it, it crackles. A woman's voice, low and beautifully trained, says: Orpheus calling. Is that our
      passenger?
    says: >-
      I was at the radio, which runs on its own batteries, when a woman came on. She said, Orpheus calling, is
      that our passenger?
    choice:
      - label: Pretend to be him
        result: A gruff voice is put on. The woman on the radio speaks for half a minute, into the headphones.
        gives: 58
      - label: Tell her he is dead
        result: >-
          The woman on the radio says, Yes, that was the arrangement. She is told that there is a body. After a
          pause she says, How thorough, and the channel goes silent.
  - number: 30
    label: Call Charges
    at: office
    text: >-
      The coast station reads back the charge for every link call, and the machine prints it. There is one for
      this evening. Caller, Mrs Rusk. From twenty past nine until ten to ten, speech continuous. The number is
      London, five thousand. She rings it every Friday.
    says: >-
      I found the call charges. Monica was talking on the radio telephone without a break from twenty past nine
      until ten to ten. She rings the same number every Friday: London, five thousand.
    cover:
      monica: The telephone charges. Laboratory, bank, laboratory, bank. The only crime there is the price.
  - number: 31
    label: Bank Letter
    at: office
    text: >-
      The bank informs Monica that Desmond has paid three hundred thousand pounds of the budget to something
      called the Orpheus Trust. Her house will be taken on the first of the month. Clipped behind is the film's
      insurance. One line is underlined: all debts met if the director dies.
    says: >-
      I found that Desmond paid three hundred thousand of the budget to an Orpheus Trust. Monica loses her house
      over it, unless the director dies. She's underlined that part.
    cover:
      monica: A letter from the bank. They're concerned. They're always concerned, it's what they have instead of lunch.
  - number: 32
    label: Spiral Pad
    at: office
    text: >-
      Monica's pad, ticked off line by line, as if read aloud. Tyrant Rusk in supper fury, writes our Friend on
      the Set. Halfway down she has scrawled an addition: And as I speak, readers, the lights have gone out.
      Further on: Still out. Further still: Back on.
    says: >-
      I found a gossip column in Monica's pad, signed a Friend on the Set. She was dictating it to someone right
      through the blackout.
    cover:
      monica: My own pad. Sandwich orders and a list of people to sack. You're none of you on it, at present.

  # Wardrobe
  - number: 33
    label: Laundry
    at: wardrobe
    text: >-
      At the bottom of the basket are sea boots, trousers and a keeper's coat, wet to the armpits and dry above.
      You touch the cloth to your tongue. Salt. The coat has a red darn on one elbow, and has lost a brass
      button. Everybody borrows these coats.
    says: >-
      I found boots, trousers and a keeper's coat hidden in the laundry, soaked to the armpits in salt water.
      The coat has a red darn on the elbow, and a brass button missing.
    cover:
      gregory: Wet costumes, dear hearts. We have been making a film about rain for nine weeks. It is all wet costumes.
  - number: 34
    label: Polaroids
    at: wardrobe
    text: >-
      Two continuity photographs of Gregory in costume, with the times on the back. At a quarter to nine he
      gazes nobly out to sea, hand on hip, showing a red darn at the elbow. At a quarter past ten he strikes the
      very same pose. The sleeve is perfect.
    says: >-
      I found tonight's two photographs of Gregory in costume. At a quarter to nine his coat has a red darn on
      the elbow. At a quarter past ten it hasn't.
    cover:
      gregory: Two snapshots of myself, before and after a rest. The same coat, the same pose, the same cruel lighting.
      barbara: Two snaps of Gregory. Look the same to me. Both overexposed.
  - number: 35
    label: Costume Rail
    at: wardrobe
    text: >-
      The spare costumes are kept sealed in bags, reeking of mothballs. Two bags are empty. One held the copy of
      Desmond's yellow oilskin, and he signed for it on Tuesday. The other held a keeper's coat. That one has
      been ripped apart since supper, and nobody has signed.
    says: >-
      I found two spare costumes gone from their mothballs. Desmond signed out a second yellow oilskin on
      Tuesday. And somebody has snatched a keeper's coat since supper.
  - number: 36
    label: Gift Parcel
    at: wardrobe
    text: >-
      A box from a Bond Street shop, delivered on Wednesday. Inside are a black dress and a hat with a veil, in
      Monica's size. The gift tag is in Desmond's writing. For my widow. Do try to look sorry. The hem has
      already been pinned up.
    says: >-
      I found a black dress and veil in Monica's size, delivered on Wednesday. Desmond's tag says, for my widow,
      do try to look sorry. She's had the hem pinned.
    cover:
      monica: A frock. Mine, for the premiere, should we live so long. It's navy.

  # Dressing Room
  - number: 37
    label: Curtained Shelf
    at: dressing-room
    text: >-
      Behind the curtain is a tape machine, plugged into the mains and turned up loud. You press the switch.
      Gregory's voice fills the hut with King Lear. It coughs, loses its place, asks itself for a lozenge, and
      goes on. There is an hour of it.
    says: >-
      I found a mains tape machine in the dressing room, turned up loud. It plays an hour of Gregory reciting
      King Lear, with all the coughs left in.
    cover:
      gregory: My little library. Shakespeare, throat spray and a wireless. I am ashamed only of the throat spray.
  - number: 38
    label: Biscuit Tin
    at: dressing-room
    text: >-
      No biscuits. A knitted baby's boot, and twenty-nine birthday cards for a girl, all signed and none posted.
      Under them is a letter to Gregory from 1959. You may send money, but she is never to know. Yours, Edna
      Tate.
    says: >-
      I found a baby's boot and twenty-nine unposted birthday cards. There's an old letter to Gregory from an
      Edna Tate. It says, send money, but she is never to know.
    cover:
      gregory: My old reviews. I keep them in a tin, where they cannot get at me.
  - number: 39
    label: Windowsill
    at: dressing-room
    text: >-
      The back window faces away from the yard. The nettles beneath it have been trampled tonight, and there is
      a fire bucket upside down for a step. On the inside of the sill is a smear of wet sand.
    says: >-
      I found that someone has used the dressing room's back window tonight. The nettles are trampled, and
      there's wet sand on the inside of the sill.
    cover:
      gregory: A window, with a view of nettles. My contract promised me the sea.
  - number: 40
    label: Mirror
    at: dressing-room
    text: >-
      Stuck in the frame is a postcard from Desmond, addressed to Gregory at Marine Parade, Hove. Have seen the
      first reels. Am having your voice replaced by a Canadian. Somebody has given the signature a pair of horns
      in eyebrow pencil.
    says: >-
      I found a postcard from Desmond, sent to Gregory's home in Hove. It says that his voice is being replaced
      by a Canadian.
    says_as:
      gregory: >-
        A postcard that Desmond sent to my home in Hove, to say that my voice is to be replaced by a Canadian.
        I bore it beautifully.

  # Stone Cottage
  - number: 41
    label: Address Book
    at: cottage
    text: >-
      Desmond files people under insults. You find Leech, Old Bat and Halfwit, and then the Widow, with a number
      in Hove. Marking the page is a stiff white card with a small lyre on it. The Orpheus Trust. Do not look
      back.
    says: >-
      I found his address book, which is all nicknames. The Widow has a number in Hove. There's also a card from
      the Orpheus Trust, saying, do not look back.
    cover:
      gregory: His address book. He has us all down under insults. I looked for Genius, but I must be under something else.
      monica: His address book. Agents, bookmakers and actresses. I've read it before, and it hasn't improved.
      barbara: Address book. Small writing. Nobody we know.
  - number: 42
    label: Framed Poster
    at: cottage
    text: >-
      Desmond's first job as a director: Aladdin, at Bridlington, Christmas 1964. The photograph shows the whole
      company round the dame, Twankey, who wears striped bloomers and a hat made of laundry. It takes you a
      moment. Under the rouge, that is Gregory's nose.
    says: >-
      I found a poster for Desmond's first show, Aladdin, at Bridlington. The dame, Twankey, is Gregory, in
      striped bloomers.
    cover:
      gregory: A poster for some provincial Christmas show of Desmond's. Nobody in it that one has heard of.
  - number: 43
    label: Fireplace
    at: cottage
    text: >-
      A half-burnt strip of Desmond's sketches, for a scene that is not in the script. A man in an oilskin falls
      from a tower. Four little people weep. In the last frame the same man sits in a boat, smiling, putting his
      watch forward. The caption says, Spanish time.
    says: >-
      I found some burnt sketches of Desmond's. A man falls from a tower, and then the same man is in a boat,
      smiling, and putting his watch forward to Spanish time.
    cover:
      barbara: Ashes. Some of his doodles, too far gone to make out.
  - number: 44
    label: Desk Drawer
    at: cottage
    text: >-
      A copy of a policy on Desmond's life, dated September. It pays four hundred thousand pounds for the care
      of Josie Tate, as long as she lives. It is stamped Superseded, on the back. A slip is clipped to it: Show
      the Widow the front only.
    says: >-
      I found a policy on his life, paying for Josie's care. The back is stamped superseded, and he's written,
      show the Widow the front only.
    cover:
      barbara: Life insurance. It goes to Josie. First decent thing he's done.

  # Canteen
  - number: 45
    label: Tide Table
    at: canteen
    text: >-
      Pinned up by the tea urn. High water tonight was at ten to ten. The boatman has added a warning. After
      that the ebb runs straight out from under the tower. Anything you drop off there, you can collect in
      France.
    says: >-
      I found that high water was at ten to ten. After that, anything that falls from the tower is carried
      straight out to sea.
  - number: 46
    label: Newspaper
    at: canteen
    text: >-
      Last Saturday's Daily Comet. Rusk Epic on the Rocks, by a Friend on the Set. It gives the film's overdraft
      to the penny. Desmond has written across it: Find this rat and I will skin it. At the foot: Got a story?
      Ring London, five thousand.
    says: >-
      I found the Daily Comet. Its Friend on the Set knows our overdraft to the penny, and Desmond wanted them
      skinned. The paper's number is London, five thousand.
    cover:
      monica: Last week's paper. Somebody's done the crossword, on my time, and got it wrong.
  - number: 47
    label: Collection Jar
    at: canteen
    text: >-
      For Josie. Taped to it is a letter from the ward sister at Saint Luke's. Mr Rusk stopped paying in
      September, and the bed is safe only until Christmas. Josie enjoys her visitors: Kevin on Saturdays,
      Barbara on Wednesdays, and her father, who comes after dark and does all the voices.
    says: >-
      I found a letter from Josie's hospital. Desmond stopped paying, and she loses her bed at Christmas. Kevin
      and Barbara visit, and so does her father, who comes after dark and does all the voices.
    says_as:
      kevin: >-
        It's a letter from Josie's ward. He'd stopped paying, she loses the bed at Christmas. I visit, and
        Barbara does, and it says her dad comes after dark and does all the voices. What dad?
      barbara: >-
        Letter from Josie's ward. Desmond stopped paying, and the bed goes at Christmas. I visit, so does Kevin.
        So does a father, after dark, who does all the voices.
    cover:
      gregory: The collection for poor Josie, and a letter to say that she is comfortable. Eleven pounds and a button.
  - number: 48
    label: Handbag
    at: canteen
    text: >-
      A plain brown handbag, pushed behind the bread bin. Inside is a letter from an eye hospital, with the name
      torn off. Dear Madam. The retinitis pigmentosa is advancing. In poor light you must now consider yourself
      blind. It is wrapped round a light meter.
    says: >-
      I found a letter from an eye hospital, telling some woman that in poor light she's now blind. The name is
      torn off. It was wrapped round a light meter.
    cover:
      barbara: My handbag. Mints, bus pass, spare vest. I'll thank you to leave it be.

  # Boathouse
  - number: 49
    label: Winch
    at: boathouse
    text: >-
      An oil lamp is guttering on top of a rusty green winch. The handle has been pulled off and lies on the
      floor. It has a square end, the size of a postage stamp. There is blood on it, and on the boards. This
      blood does not smell of peppermint.
    says: >-
      I found a rusty green winch handle with a square end, on the boathouse floor. There's real blood on it,
      and on the boards.
  - number: 50
    label: Slipway
    at: boathouse
    text: >-
      Two heel marks run down the slime to the high-water line. Beside them lie a brass button from a keeper's
      coat and a ball of paper. It is an amendment to Desmond's life insurance, dated last week. Josie Tate is
      struck out. Everything goes to the Orpheus Trust.
    says: >-
      I found drag marks down the slipway, and a brass button off a keeper's coat. There was a crumpled paper
      too. Last week he cut Josie out of his life insurance, for the Orpheus Trust.
    cover:
      gregory: Slime, chiefly. I very nearly joined Desmond. If anything was ever there, the tide has had it.
      monica: Seaweed and some old paperwork. I'll file it. Next.
  - number: 51
    label: Dinghy
    at: boathouse
    text: >-
      There is not supposed to be a boat on the island. This one is new, with rags tied round the oars to keep
      them quiet. It holds one cushion, one half bottle of champagne, one glass, and a suitcase with its straps
      undone.
    says: >-
      I found a hidden dinghy with muffled oars, stocked for one passenger. There's a suitcase in it, already
      unstrapped.
    further: suitcase

  # Suitcase
  - number: 52
    label: Travel Wallet
    at: suitcase
    text: >-
      A new passport, with Desmond's photograph and the name Arthur Bellamy. The address is a ward at Saint
      Luke's Hospital. With it are a hotel booking for Bilbao and a folding alarm clock, ticking away happily,
      exactly one hour fast.
    says: >-
      I found a passport with Desmond's face and the name of a patient at Saint Luke's. There's a hotel booking
      in Spain, and his alarm clock is already an hour ahead.
  - number: 53
    label: Typed Pages
    at: suitcase
    text: >-
      The Death of Desmond Rusk, by Desmond Rusk. Half past nine, the Widow brings my case to the boathouse. Ten
      to ten, I row. Eleven, my voice; then Norman takes the plunge. The Widow swears that I was alive up there,
      and tidies up afterwards. One take only.
    says: >-
      I found Desmond's script for faking his death, with a taped voice and the dummy. Someone called the Widow
      was to meet him in the boathouse at half past nine, and later swear he was alive on the tower.
    cover:
      gregory: The first chapter of his memoirs. I have been through it twice, and I am not in it.
      barbara: Typing. Some script of his, all about himself. Nothing to do with tonight.
      monica: Another script. Unfilmable, unbudgeted, and nothing to do with us.

  # Fishing Net
  - number: 54
    label: Heavy Bundle
    at: net
    text: >-
      You haul, and a yellow sleeve comes up, and then a face with no features. It is Norman, the stunt dummy,
      buttoned into an oilskin exactly like Desmond's. Somebody has taken the trouble to give him a more
      flattering chin.
    says: I pulled up Norman, the stunt dummy. He's dressed in a yellow oilskin exactly like Desmond's.
  - number: 55
    label: Silver Flask
    at: net
    text: >-
      Caught in a fold of yellow oilskin, as if it had slipped from the pocket of someone bending over, is a
      small silver flask. It is worn smooth with use. The engraving says: To my Widow. Bridlington, 1964. Oh yes
      you will.
    says: >-
      I found a silver flask caught up in the net, in some yellow oilskin. It's engraved, to my Widow,
      Bridlington, 1964.
    cover:
      gregory: Some fisherman's flask. No name, and, I am sorry to report, no brandy.

  # Given by a Choice
  - number: 56
    label: Hut Noises
    text: >-
      The generator thuds. In his hut, Gregory is roaring King Lear. Blow, winds, and crack your chee. The
      generator dies, and he stops. For ten minutes a hand pump squeaks, and Kevin swears at it steadily. The
      generator catches. Eeks, roars Gregory. Rage! Blow!
    says: >-
      I heard Gregory's reciting stop in the middle of a word when the power failed, and finish the same word
      when it came back. In between, Kevin is pumping and swearing for ten minutes.
    cover:
      gregory: Myself, in King Lear, for the whole hour. I had no idea that I was so good.
      kevin: It's just Gregory going on, mostly. Bit of a gap where the fuse went. You can't hear me at all.
  - number: 57
    label: Ocean Sounds
    text: >-
      The generator dies. Close to the microphone, Barbara whispers, Oh, not now, and starts counting paces. She
      never gets out of earshot. Five minutes into the silence, far off and low down, with an echo like a shed
      over water, Desmond shouts one word. Cut!
    says: >-
      I heard Desmond shout, cut, five minutes into the blackout, from somewhere down by the water. Barbara is
      beside the microphone the whole time, lost, and counting her paces.
    cover:
      barbara: Waves, mostly. Desmond shouts cut, a long way off. He did that in his sleep.
  - number: 58
    label: Stranger
    text: >-
      Our trawler waited two hours, Mr Rusk. The trustees will hear of it in January, at the cabin. Still, the
      policy is ours now, and the new wing at Saint Luke's will be grateful. I do hope your friend never saw the
      amendment. Do not look back.
    says: >-
      I was told that a trawler waited two hours for Desmond. The woman said that his life policy is theirs now,
      for a new hospital wing, and she hoped his friend never saw the amendment.
glossary:
  - term: oilskin
    meaning: A long waterproof coat, of the kind worn at sea.
  - term: continuity
    meaning: >-
      The job of making sure that nothing changes between shots. Instant photographs are taken of each costume,
      so that it can be matched.
  - term: wild track
    meaning: Sound recorded with no camera running, such as wind or waves, to be laid under the film later.
  - term: Kensington Gore
    meaning: Stage blood. It is made of syrup and dye, and is often flavoured with mint.
  - term: ebb
    meaning: >-
      The falling tide, which lasts about six hours after high water. It leaves things where they lie, and
      cannot carry them further up a beach.
  - term: pesetas
    meaning: The money of Spain in 1988. Spanish clocks are one hour ahead of British ones.
  - term: link call
    meaning: >-
      A telephone call made by radio. An operator at a coast station connects it, listens in, and times it.
  - term: retinitis pigmentosa
    meaning: >-
      An inherited disease of the eye. It takes away night vision first, and then narrows the sight over many
      years.
  - term: Twankey
    aliases: [the dame]
    meaning: >-
      Widow Twankey, Aladdin's mother in the British Christmas pantomime. She runs a laundry, and is by
      tradition played by a man.
  - term: Orpheus
    meaning: >-
      In Greek myth, a musician with a lyre. He was allowed to lead his wife out of the land of the dead, so
      long as he did not look back.
