sheets:
  - character: barbara
    sections:
      - title: Who you are
        text: >-
          You are not the killer. You are Barbara Hodge, from Halifax, the best camerawoman in England and the
          least talkative. You started by sweeping the floor of a newsreel van. You buried your husband Alf two
          years ago and were back at work on the Monday. You filmed Josie's fall, both takes, and you have
          visited her every Wednesday that you could since. Use short sentences. Never use two if one will do.
      - title: Your secret
        text: >-
          You are going blind. In good light you can still see a small, smeared patch straight ahead. In the
          dark you see nothing at all. You light from memory, focus by touch, and get round the yard at night
          by a knotted string. Desmond worked it out. Yesterday he wrote to say that on Monday he would tell the
          whole industry. You put a screwdriver through the letter, and wished that it had been him.
      - title: Your evening
        text: |
          At nine you set the sound recorder going in the yard, and went to your truck to load film. From a quarter past you could hear Gregory bawling Shakespeare in his hut.

          At half past nine you were crossing the yard when the lights failed and your string snapped. You spent ten minutes walking in circles, more frightened than you have ever been. Everything had gone quiet, except for somebody working a hand pump without a pause. About halfway through, Desmond shouted, Cut! It sounded a long way off, and oddly low down. When the lights came back, you made for the canteen and stayed there.

          At ten past ten Gregory joined you, and you grumbled about the blackout. Monica looked in to take his photograph. At half past you walked to the set on his arm, pretending that it was for his sake. You were together from then on.

          At ten past eleven you heard Action, and rolled. All you could see on the balcony was a yellow smudge. Then there was no smudge.
      - title: Your lies
        text: >-
          You have told everyone that you saw Desmond clearly through the lens, alive and moving. Gregory said
          that he waved, so you said so too. What else could a camerawoman say? You also claim that you sat out
          the blackout in your truck.
      - title: The others
        text: >-
          You go by your nose these days. Kevin reeked of diesel tonight, worse than usual. He was engaged to
          Josie and took the blame for her. Gregory smelled of gravy at supper and of mothballs later, and
          talked all the way to the set. Monica smelled of French cigarettes, which she smokes only after a row. She locks the
          office every Friday night, and you have never asked why.
      - title: Your aim
        text: >-
          Find the killer, and keep your eyes to yourself. You may have to take back what you said you saw. If
          so, blame the rain on the lens. A cornered killer will try to name your secret.
    secret:
      text: She is going blind, and has been working the camera by touch.
      key: Counts if it mentions that her eyesight is failing.
      decoys:
        - She drinks at night, and has been hiding bottles in the film cans.
        - She kept the film of Josie's fall, and told the inquiry it was lost.
        - She is losing her memory, and has been writing everything down.
        - She ruined a week of film, and let the laboratory take the blame.
        - She was Desmond's lover for years, while her husband was still alive.
    facts:
      - id: barbara-heard-cut
        says: Halfway through the blackout I heard Desmond shout, cut. Long way off. Lower down than the tower.
      - id: barbara-heard-pump
        says: Somebody was working a hand pump all through the blackout. Never stopped once.
      - id: barbara-smelled-mothballs
        says: Gregory came into the canteen at ten past ten. Smelled of mothballs. He didn't at supper.
      - id: barbara-saw-nothing
        says: I never saw him move. I saw something yellow. I can't see in the dark.
        guarded: true
    answers:
      whereabouts: In my truck from nine, blackout and all. Then the canteen. From ten past ten I had Gregory with me, more's the pity.
      victim: He knew where to put a camera. That's the whole of the good news.
      defense: I'm sixty-six and I was behind the camera. If I'd wanted him dead I'd not have waited twenty years.
      kevin: Good lad. Talks too much. He'd have married Josie, and he's not forgotten whose fault it is he didn't.
      gregory: Hits his mark. Never shuts up. Gave me his arm up the path, which is more than most would.
      monica: Hard as a tripod. She locks that office every Friday night. Ask her why.
      widow: I am one. It's not a nickname. He never called me it to my face.
      blackout: Ten minutes or so. I sat tight. It's only dark.
      oilskin: Yellow. Shows up well. He waved, Gregory saw it too.
      josie: First take was perfect. I told him so. I go Wednesdays.
      boathouse: Never been. Nothing there to film.

  - character: kevin
    sections:
      - title: Who you are
        text: >-
          You are not the killer. You are Kevin Doyle, and you can make it rain, snow or explode. You talk when
          you are nervous, and you are always nervous. Five years ago you were engaged to Josie Tate. You rigged
          her fall, and you told Desmond that the rope was good for one go. He asked for one more. The inquiry
          blamed you, and he is the only director who has hired you since, at half pay. You have often pictured
          him going off something high. You once wrote that down.
      - title: Your secret
        text: >-
          You have been selling the film's diesel to the lobster boats, and topping up the drums with water. The
          money goes to Josie's hospital, because Desmond has stopped paying. You leave the cans behind a rock on
          the beach. On Wednesday he found out, and promised you the police as soon as the picture was finished.
          You already have one black mark. This would mean prison, and no more Saturdays with Josie.
      - title: Your evening
        text: |
          From nine you were in the workshop, head down over a smoke machine. At twenty-five past you heard the generator cough, and ran. At half past it died, bone dry, and that was your doing.

          You tipped in your last can and worked the hand pump for ten minutes without stopping. It took the skin off your palm. At twenty to ten the lights came on, and through the door you saw Barbara in the middle of the yard, muddy to the ankles, with her arms held out. You nursed the engine until ten, then washed.

          At twenty past ten you went to the rain pump, behind the tower, alone. At about twenty-five to eleven you heard Monica shouting at the foot of the ladder. Nobody shouted back. At ten past eleven you got the order and turned on the rain. You never saw the fall.

          After midnight you climbed as far as the hatch, saw the rail's bolts lying in a row, and came straight down.
      - title: Your lies
        text: >-
          You have told everyone that the blackout was a blown fuse, and that you spent most of it hunting for a
          new one in the workshop. Keep your right hand in your pocket.
      - title: The others
        text: >-
          Barbara is the nearest thing that you have to a mother, though lately she walks straight past you.
          Gregory is a daft old thing who has never once got your surname right, but
          always asks after Josie. Monica told Desmond at supper that he was worth more dead. As for Desmond, he borrowed your big
          spanner on Tuesday and never brought it back. One thing you do know is rain. Yours is fresh water, from
          the spring.
      - title: Your aim
        text: >-
          It is your tower, your tools and your grudge, so find the killer before they settle on you. Keep the
          diesel quiet. A cornered killer will try to name your secret.
    secret:
      text: He has been selling the film's diesel to the local fishermen.
      key: Counts if it mentions stealing or selling the fuel.
      decoys:
        - He has been working with explosives on a licence that he forged.
        - He was drunk on the day that he rigged Josie's fall.
        - He has been wrecking equipment on purpose to delay the film.
        - He has been hiding smuggled tobacco on the island for the fishermen.
        - He built the tower from condemned timber and kept the difference.
    facts:
      - id: kevin-saw-barbara
        says: When the lights came back on, twenty to ten, Barbara was stood in the middle of the yard, all muddy.
      - id: kevin-fresh-rain
        says: My rain's fresh water, right, straight from the spring. You'll not get salt off my rain.
      - id: kevin-heard-monica
        says: I heard Monica at the bottom of the ladder, about twenty-five to eleven, shouting. He never shouted back.
      - id: kevin-pumped
        says: It wasn't a fuse. She ran dry, and I was on the hand pump the whole ten minutes.
        guarded: true
    answers:
      whereabouts: Workshop from nine, then the fuse went, so I was looking for a fuse, then I had a wash. Rain pump from twenty past ten. On my own, yes, thanks.
      victim: I hated him, all right? Everyone knows that. But I hated him on a weekly wage.
      defense: If I'd rigged it, you'd never have found a bolt. That's not a confession, that's professional pride.
      barbara: Barbara's solid gold. Bit offish lately. I waved at her Tuesday and she walked into a ladder.
      gregory: He's harmless, isn't he? Takes him ten minutes to get out of a chair. Always asks after Josie.
      monica: She said he was worth more dead. At supper. She had the figure and everything.
      widow: Well, it's not me, is it? That's one thing it can't be. Barbara's one. Monica's one now.
      blackout: Fuse. Just a fuse. They go, fuses, it's what they're for.
      spanner: He borrowed it! Tuesday! I know how that sounds, blaming the dead bloke.
      josie: We'd booked the hall. I go Saturdays and tell her the football.
      norman: He's my dummy, lives up in the rafters. I've not looked up all day, you don't, do you?

  - character: gregory
    sections:
      - title: Who you are
        text: >-
          You are the killer. You are Gregory Lovell, a fruity old actor whom nobody takes seriously, and tonight
          that is your best hope. Call people dear heart. In 1964 you played Widow Twankey in Desmond's first
          pantomime, at Bridlington. In private he called you the Widow ever after. Nobody here knows that. You
          live in Hove.
      - title: Your secret
        text: >-
          Josie Tate is your daughter. Her mother made you swear never to say so. You visit the ward after dark
          and read to her. Only Desmond knew.
      - title: His plan
        text: >-
          Desmond had robbed the film, and meant to fake his death and slip away to Spain. He promised that his
          life insurance would keep Josie for ever, so you helped. At lunch you carried Norman, the stunt dummy,
          up the tower together. A timer would play Desmond's voice at eleven. The rain would fill a bucket, the
          bucket would pull a peg, and Norman would fall.
      - title: Your evening
        text: |
          At a quarter to nine Monica photographed you in costume. At a quarter past you started a tape of yourself reciting King Lear, climbed out of the dressing room window, and took Desmond's suitcase down the cliff steps to the boathouse.

          In the case you found an amendment to the policy. Josie was struck out, for something called the Orpheus Trust. He laughed. At twenty-five to ten you hit him with the winch handle, twice.

          Then you saw that his plan would still run, with you on camera. You waded the body round to the beach, where a fall might bring it. By ten you were back through the window. You hid your wet costume in the laundry and put on a spare.

          At ten past ten you joined Barbara in the canteen, and learned that the power had been off from half past nine until twenty to ten. Your tape machine runs off the mains. You have not been alone since, and have tidied nothing. You have also lost a button, and your engraved flask.
      - title: Your lies
        text: >-
          You were in your dressing room from nine until ten past ten, reciting. In the blackout you rested your
          voice. Just before the shot, Desmond waved to you from the balcony. To your astonishment, Barbara says
          that she saw it too. If the coat comes up, you spilled something on it.
      - title: The others
        text: >-
          Barbara is a real widow, is lying about that wave, and had some dreadful letter from Desmond. Monica
          became a widow tonight, and said at supper that he was worth more dead. Kevin loved Josie, built the
          tower, and creeps down to the beach with cans. Neither he nor Monica has a witness for the fall.
      - title: Your aim
        text: >-
          Let someone else be accused. Keep them talking about eleven o'clock, and if they hear of the Widow,
          look sadly at the ladies. Get to the worst clues first. Learn all three of their secrets, for if you
          are caught, naming them is your last way to win.
    secret:
      text: He is Josie Tate's father, and has never been allowed to say so.
      key: Counts if it mentions that Josie is his daughter.
      decoys:
        - He can no longer learn lines, and has them hidden around the set.
        - He lied at the inquiry into Josie's fall, in return for this part.
        - He is bankrupt, and has been living in his dressing room since August.
        - He has two wives, and neither has ever heard of the other.
        - He has been selling the film's costumes to pay his gambling debts.
    facts:
      - id: gregory-heard-threat
        says: Monica observed at supper that Desmond was worth more dead. She had worked it out on a napkin.
      - id: gregory-saw-cans
        says: I have twice seen young Kevin tiptoeing down to the beach with cans. One doesn't like to pry.
      - id: gregory-with-barbara
        says: Barbara and I were inseparable from ten past ten. Of Kevin and Monica, at the fatal hour, I saw nothing.
      - id: gregory-is-father
        says: Josie is my daughter. There. It is the only line that I was never allowed.
        guarded: true
    answers:
      whereabouts: In my dressing room from nine, giving my Lear to the coat hangers. From ten past ten, with Barbara. And at the end, dear heart, on film.
      victim: A monster, of course. But he always found one a part, and at my age that is very like love.
      defense: I was in close-up when he fell. I have been accused of many things, but never of leaving a close-up.
      barbara: A rock. I have leaned on her for years, and lately she has taken to leaning back.
      kevin: A sweet, damp boy. He has suffered terribly, and he does own such a lot of tools.
      monica: I adore her, as one adores the sea. From a distance, and knowing that it has drowned people.
      widow: We have two, I believe, counting tonight's. It would be ungallant to choose.
      blackout: I rested the instrument. One cannot give Lear to a darkness. One has tried, in Swindon.
      oilskin: Unmistakable. He waved to me, you know, just before. I thought it a note on my performance.
      josie: A dear girl. One was there, of course. I would rather not, if you don't mind.
      boathouse: Is there one? I go nowhere that has steps.

  - character: monica
    sections:
      - title: Who you are
        text: >-
          You are not the killer. You are Monica Rusk, and you know the price of everything, because you are the
          one who pays it. You married Desmond twelve years ago and have lived apart for nine. You talk fast and
          treat every conversation as a meeting that is running late. You pledged your house to get this film
          made. Last week you learned that he had paid three hundred thousand pounds of the budget to something
          called the Orpheus Trust. If the director dies, the film's insurance clears every debt. You have
          checked. Twice.
      - title: Your secret
        text: >-
          You are the Friend on the Set, the informant who has been savaging this film every Saturday in the
          Daily Comet. It pays five hundred pounds a column, which pays the crew. You have sold Gregory's wig,
          Barbara's temper and Kevin's broken heart. You have also led the hunt for the leak, and sacked a
          hairdresser. If it comes out, nobody will ever work for you again. The worst of it is that you love
          writing it.
      - title: Your evening
        text: |
          At supper you told Desmond that he was worth more dead. He looked delighted. At a quarter to nine you took the usual costume photograph of Gregory, without really looking, and at nine you locked yourself in the office.

          At twenty past nine you put on the headphones and rang the Comet. The radio telephone has its own batteries, so you dictated straight through the blackout, by the flame of your lighter. You finished at ten to ten. Gregory was booming away in his hut when you began, and still booming when you stopped.

          At a quarter past ten you photographed him again, in the canteen. At twenty-five to eleven you went to the foot of the tower with the divorce papers, which Desmond had sent back with a face drawn on them. You could see his yellow coat above you. You called him everything you could think of. He did not answer, which had never happened before. You tore up the papers, and went to your wind machine, alone.
      - title: Your lies
        text: >-
          You say that you spent the evening on the accounts, spoke to nobody, and never went near the ladder. You
          would also rather not discuss the mourning dress that he sent you on Wednesday. You took it for one of
          his jokes. It is a very good dress, so you had the hem pinned.
      - title: The others
        text: >-
          You post the pay cheques, so you know where they all live: Barbara in Ealing, Gregory in Hove, Kevin in
          a van. Barbara had a letter from Desmond yesterday and went white. Kevin gets through an amazing
          amount of diesel. Gregory took this part for almost nothing, and you assume that nobody else asked. As
          for Desmond, he had been strangely cheerful all week. He was only ever like that before a holiday, when
          he would set his watch to foreign time before leaving the house.
      - title: Your aim
        text: >-
          You have the best motive on the island, and the insurers will not pay a murderess. Find the killer, and
          keep the column quiet. A cornered killer will try to name your secret.
    secret:
      text: She has been selling gossip about the film to a newspaper.
      key: Counts if it mentions leaking stories to the press, or being the Friend on the Set.
      decoys:
        - She has been drawing wages for six crew members who do not exist.
        - She forged Desmond's signature to get the loan for the film.
        - She has been arranging with a rival studio to replace the director.
        - She paid a witness to stay away from the inquiry into Josie's fall.
        - She has been having an affair with the manager of the bank.
    facts:
      - id: monica-knows-addresses
        says: I post your cheques. Barbara's go to Ealing, Gregory's to Hove, and Kevin's to a van.
      - id: monica-knows-habit
        says: Desmond was cheerful all week, as if he had a holiday coming. He's the sort who changes his watch before he sets off.
      - id: monica-saw-letter
        says: Barbara had a letter from Desmond yesterday. I've seen people take a bankruptcy better.
      - id: monica-was-calling
        says: I was on the radio telephone from twenty past nine until ten to ten. Never mind to whom.
        guarded: true
    answers:
      whereabouts: Office from nine, doing the accounts, alone. Canteen at a quarter past ten. Then straight to the wind machine. Next question.
      victim: He was a genius for about four years, and I met him in the fifth.
      defense: If I'd killed him, I'd have done it in week one and saved half a million pounds.
      barbara: The best there is, and never a day off. Though she's been taking twice as long to light things.
      kevin: Cheap, willing, and gets through diesel like the Royal Navy.
      gregory: He came for almost nothing, and he's worth it. I heard him bellowing in his hut before the blackout and after.
      widow: I've been one since about midnight, and I haven't had time to use the title.
      blackout: Ten minutes. Seventy-six pounds, at our daily rate. I sat in the dark and worked it out.
      insurance: Every film insures its director. The fact that I know the clause by heart is just efficiency.
      josie: I should have pulled the plug after the first take. I was looking at my watch. Next question.
      orpheus: Some sort of charity. They build hospital wings, they don't answer letters, and they have my house.
