format: 1
game: mystery
id: safety
title: One More for Safety
episode: 1
blurb: A hated director falls from a plywood lighthouse with the camera running, and only four people are on the island.
content_note: >-
  A killing, with head wounds briefly described. A fall from a height, a young woman in a coma after an
  accident at work, serious illness and bullying.
rounds: 12
public: |
  November, 1988. Herring Island, off Cornwall. The film is called The Keeper, and it is nine weeks late.

  Its director, Desmond Rusk, never got a perfect shot without demanding another. One more for safety, he would say. Five years ago he said it to a stuntwoman named Josie Tate. She has not woken since. All four of you were there.

  Tonight the crew went ashore at six. You stayed for one last shot: a storm, a plywood lighthouse, and Desmond himself on the balcony, playing the ghost.

  At nine he climbed the tower and forbade anyone to follow. At half past nine the power failed for a while. By eleven you were at your posts, and there he stood in his yellow oilskin. For once, he kept you waiting. At ten past, the loudspeaker barked: Rain. Wind. Action.

  Two minutes later he pitched forward, as if shoved from the dark doorway behind him, and dropped sixty feet into the sea.

  You found him on the beach at half past eleven. The balcony rail had not broken. It had been unbolted.

  Now the fog is in, and the police cannot land before dawn. There is nobody else on the island. You have agreed to search it, and to keep each other in sight.
victim:
  name: Desmond Rusk
  front: >-
    Film director, sixty-three. Two great pictures, eleven others. A big man with a voice that could be heard
    in the next county. Found face up on the shingle, soaked through, in his famous yellow oilskin.
  back: >-
    There is no froth at his mouth, as there would be if he had drowned. On the left side of his head are two
    wounds, an inch apart and exactly alike. He looks annoyed.
characters:
  - id: barbara
    name: Barbara Hodge
    called: Barbara
    role: the camerawoman
    aliases: [cinematographer]
    sounds_like: [barbra]
    age: 66
    voice: {sex: female, pitch: low, pace: steady}
    introduction: >-
      Barbara Hodge. Camera. Twenty years with Desmond, and thirty with my late husband, who was less trouble
      even at the end. I don't gossip and I don't do soft focus. I was behind the camera when he fell, with
      Gregory in front of it. I had Desmond in my lens, large as life. Then I didn't. It was a good shot.
      Somebody put the kettle on.
  - id: kevin
    name: Kevin Doyle
    called: Kevin
    role: the effects man
    aliases: [rigger]
    age: 31
    voice: {sex: male, pitch: high, pace: quick}
    introduction: >-
      Kevin Doyle, effects. Rain, smoke, bangs, and the generator, because nobody else will touch it. And all
      right, yes, I built the tower, but it's a lovely tower, you could keep a horse up there. I was round the
      back on the rain pump. On my own. Which sounds bad, I can hear it sounding bad. I'm just saying, things
      I build don't fall down. Not unless they're meant to.
  - id: gregory
    name: Gregory Lovell
    called: Gregory
    role: the actor
    aliases: [leading man]
    age: 61
    voice: {sex: male, pitch: low, pace: slow}
    introduction: >-
      Gregory Lovell. You will know the face, if only from the gravy advertisements. I play the Keeper, a man
      of few words, and fewer with every rewrite. I was on my mark, dear hearts, being rained upon, and giving
      the finest close-up of my life, when Desmond went past in the background. Upstaged to the last. I am
      quite shattered. Does anyone know if we are still being paid?
  - id: monica
    name: Monica Rusk
    called: Monica
    role: the producer
    aliases: [wife]
    age: 44
    voice: {sex: female, pitch: middle, pace: quick}
    introduction: >-
      Monica Rusk, producer. Also his wife, but only for tax purposes. This island costs eleven thousand pounds
      a day, so I shall grieve on the mainland. Tonight I was doing continuity, sandwiches and the wind
      machine, since we can't afford overtime. No, nobody could see me. Yes, I've threatened to kill him. It's
      called producing. Now, we have until dawn, and I intend to bring this in on schedule.
locations:
  - {id: beach, name: Shingle Beach, aliases: [beach, shore]}
  - {id: corpse, name: Corpse, inside: beach, aliases: [body]}
  - {id: tower, name: Tower, aliases: [lighthouse]}
  - {id: balcony, name: Balcony, inside: tower}
  - {id: truck, name: Camera Truck, aliases: [truck]}
  - {id: workshop, name: Workshop}
  - {id: shed, name: Generator Shed, aliases: [generator, shed]}
  - {id: office, name: Production Office, aliases: [office]}
  - {id: wardrobe, name: Wardrobe}
  - {id: dressing-room, name: Dressing Room, inside: wardrobe}
  - {id: cottage, name: Stone Cottage, aliases: [cottage]}
  - {id: canteen, name: Canteen}
