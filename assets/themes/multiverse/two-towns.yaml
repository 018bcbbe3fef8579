titles: [Both at Once, The Town in the Town, Right of Way]
timeline:
  names: [Market Twain, Overlap, Saltby and Saltby]
  setting: Two versions of one seaside town, a dry one and a drowned one, sliding into the same place
  technology: 0
  magic: 1
  security: 0
briefing: >-
  Thirty years ago a sea wall at $timeline held, and also did not, and there have been two timelines since. One is a prim resort.
  In the other they live on the rooftops and keep eels. They should be drifting apart, but they are on a collision course, and
  fish have been seen in the high street. They meet at tomorrow's high tide. The Preservation Society means to sink one to save the
  other. Find what is pulling them together, and cast it off.
change: >-
  $villain, the drowned town's harbour master, lost a family in the flood and has seen them through a puddle, alive and dry. The
  harbour master has hooked an anchor into the other world, and is winching it in, a yard a day.
society: >-
  Two worlds cannot share a place. $agent will delete the drowned one an hour before the tide, as it has the smaller population.
  That is to say four billion people, of whom six thousand live here.
bonus: Both towns are still there after the tide
ally:
  role: Deckchair attendant in one town, eel catcher in the other
  wants: To be one person at a time again
  faction: Both towns
  notes: Stood in the same spot in both worlds and got merged. Has two sets of memories, and can step across at any puddle.
  icon: two-shadows
witness:
  role: Keeper of the tide tables
  wants: Someone to check the arithmetic, and find it wrong
  faction: The dry town
  notes: Has been exchanging notes in a bottle with the other town's keeper, who is the same person and gets on their nerves.
  icon: big-wave
villain:
  role: Harbour master of the drowned town
  wants: To go home to tea, in a house that is thirty feet down
  faction: The drowned town
  notes: Wears a diving dress patched from many others, and believes that the towns will simply fit together.
  icon: anchor
boss: {like: The Stitched Man, attack: Anchor fluke, icon: diving-helmet, abilities: [Swinging chain, Electric eel, The suit bursts]}
openings:
  - title: High water in the tea room
    place: {name: The Copper Kettle, about: "A tea room with lace cloths, and lately barnacles."}
    read: >-
      A cod swims past at head height, between the cake stand and the vicar. Everyone takes care not to notice. Then the light turns
      green, your ears pop, and the whole room is at the bottom of the sea, with the door opening inward.
    text: >-
      The overlap lasts two minutes, and there are nine customers. $ally dives in through the ceiling to help, and is the only
      person who is at home in both towns. Afterward the attendant shows how to cross by stepping in a puddle, and mentions a
      clanking that can be heard in both.
    checks:
      - {name: Get everyone up to the air, skill: athletics, pass: "They surface among rooftops, and meet their own neighbours in sealskin.", fail: "All are saved, but the vicar stays behind in the wrong world."}
      - {name: Time the clanking, skill: technology, pass: "It is a ratchet, on a very big winch. Somebody is doing this.", fail: "It seems to come from underfoot, everywhere."}
  - title: The number four tram
    place: {name: Chimney Pot Reach, about: "The drowned town's main channel, which is the dry town's hill road."}
    read: >-
      You arrive in a punt, among rooftops hung with nets. A bell rings. A tram full of holidaymakers comes out of the empty air,
      runs a few yards across the water on nothing, and begins to sink.
    text: >-
      The roof-dwellers put out boats, and then stop, because the passengers are people whom they buried thirty years ago. $ally
      shouts them into moving. The attendant can lead the passengers home through a puddle, and says that this happened once a
      month at first, and now happens hourly.
    checks:
      - {name: Bring the punt alongside, skill: vehicle, pass: "Everyone is taken off, and both towns think well of the party.", fail: "Everyone is fished out, and several are not given back by their relatives."}
meetings:
  - title: Corresponding with oneself
    place: {name: The Tide Office, about: "A hut at the end of the pier, which is in the same place in both worlds."}
    clue: Someone at $place has printed tomorrow's high tide as simply "Yes".
    read: >-
      Two sets of figures cover the wall, in the same handwriting, each correcting the other. A bottle pops up in the sink. The
      occupant reads the note, says "Pompous ass," and begins a reply.
    text: >-
      $witness has proved that the towns will not merge. Every brick and body will try to be where another is. The pull comes from
      a single chain, and if it is let go before the tide the worlds will spring apart for good. Anyone on the wrong side then stays there.
    checks:
      - {name: Reconcile the two sets of figures, skill: knowledge, pass: "The party can predict each overlap, and have the sea arrive once when it suits them.", fail: "The keepers unite in finding the Hero's mistake."}
  - title: The line on the church
    place: {name: St Brannock's Tower, about: "A belfry in one town, and a lighthouse in the other."}
    clue: Somebody has been lowering a weighted string from $place, into thin air, and bringing it up wet.
    read: >-
      Halfway up the stairs there is a tidemark, with weed on it. At the top, a person in a sou'wester is sighting along a rusty
      chain, as thick as a barrel, which comes out of the sky and goes down into the town without touching anything.
    text: >-
      $witness has been measuring the chain, and it shortens daily. It bears the stamp of the drowned town's harbour. It cannot be
      cut, only let go at the winch. The keeper has told the council that the collision will kill everyone, and they have asked for
      it to be kept quiet until the end of the season.
    checks:
      - {name: Sight along the chain, skill: observation, pass: "One end is in a back garden in Marine Parade, and the other under the harbour.", fail: "The fog comes down, from the other world."}
parleys:
  - title: The weighing
    place: {name: The Pier Pavilion, about: "A concert hall where two model towns stand on a pair of scales."}
    clue: A visitor has been counting everything in both towns, and taking the totals to $place.
    read: >-
      Each pan holds a tiny town. Somebody is adding weights with tweezers, marked Hospital, Brass Band and Eels. The dry side is a
      little lower. They ask whether you know of anything that has been left out.
    text: >-
      $agent is scrupulous, and will delete whichever is lighter. If the party makes the drowned town heavier, the dry one goes
      instead, which they may notice too late. An exact tie has to be referred to head office, and that would take until the tide itself.
    checks:
      - {name: Balance the scales exactly, skill: knowledge, steps: 1, pass: "The agent sighs, and fills in a form. The party has until the last minute.", fail: "It is close, and the agent allows an extra half-hour for a recount."}
  - title: A guest of the eel catchers
    place: {name: The Town Hall Roof, about: "The drowned town's meeting place, with a stove in the clock."}
    clue: The drowned town is giving a feast at $place, for a stranger who has come to do a survey.
    read: >-
      They have put out the best of everything, which is eel. The guest of honour has been given a knitted hat and somebody's baby to
      hold, and has the face of a person who would give anything to be disliked.
    text: >-
      $agent has not told them what the survey is for. The switch is in a coat pocket, under the baby. The agent has looked for a
      cause and found none, since nobody here will inform on a neighbour. If the worlds are moving apart an hour before the tide, the
      switch stays where it is.
    checks:
      - {name: Listen to what is not being said, skill: observation, pass: "There is one empty chair, and everyone looks away from the harbour.", fail: "The Hero is given more eel."}
      - {name: Press the agent while the baby is there, skill: influence, pass: "The agent will cut it to ten minutes.", fail: "The agent hands the baby to the Hero, and goes out for air."}
fights:
  - title: An anchor in the rockery
    place: {name: Marine Parade, about: "A dry street of villas, one of which has an anchor in its rockery."}
    clue: A family in $place has complained that their garden is being dragged toward the sea.
    read: >-
      An anchor as tall as the house is sunk in the lawn, and has ploughed through three fences. A chain runs from it into nothing.
      Dripping figures stand guard round it, and one has been weeding.
    text: >-
      The anchor cannot be shifted while the chain is taut. The family indoors are those whom $villain lost, thirty years older.
      Here it was the harbour master who died, holding the wall. Someone has been leaving shells on their step, one for each missed birthday.
    maps: [street]
    foes: [{like: Void Corsair, name: Harbour Diver, attack: Gaff, icon: diving-helmet}, {like: Spore Drifter, name: Stray Jellyfish}]
    tactics: The divers keep the fight away from the windows. The jellyfish are swimming in the other world's water, and ignore fences.
  - title: What lives in the cinema
    place: {name: The Regal Picture House, about: "A cinema in one town, and a deep, dark reef in the other."}
    clue: People who go to the matinee at $place are not all coming out.
    read: >-
      The film is still running, on a screen that ripples. The audience is standing on the backs of the seats. Something as long as
      row F is sliding down the aisle, partly here and partly not, with an usherette's tray stuck on one tooth.
    text: >-
      The missing are alive, in an air pocket in the other world's balcony. From there they have watched divers carrying grease
      and chain toward the old harbour works, every day, led by someone in a patched suit.
    maps: [temple]
    foes: [{like: Loop Serpent, name: Great Conger, icon: eel}, {like: Hull Mite, name: Shore Crabs, attack: Pinch, icon: crab}]
    tactics: The conger takes one Hero and backs into the dark. The crabs go for ankles, and for the ice creams.
  - title: The ratepayers strike first
    place: {name: The Sea Wall, about: "Whole in one world and breached in the other, with a plaque in each."}
    clue: The dry town's bowls club has got hold of depth charges, and is meeting on $place.
    read: >-
      People in blazers are rolling barrels toward a large puddle. Through it you can see rooftops, and washing, and children
      looking up. The club captain says that it is nothing personal, but that those people are bringing down house prices.
    text: >-
      They are frightened, and have chiefly been frightened by meeting themselves. Stopped, they can be set to sandbagging. Their
      spy has seen the winch, and heard $villain tell the crew that there will be room for everyone.
    maps: [bridge, docks]
    foes: [{like: Soldier, name: Home Guard Veteran}, {like: Thug, name: Bowls Champion, attack: Weighted wood}]
    tactics: The veterans form a firing line as they were taught, while the champions try to get a barrel to the puddle.
twists:
  - title: Pulling from both ends
    place: {name: The Garden Shed, about: "A shed behind a dry villa, with a light on all night."}
    clue: The clanking has an echo, and it comes from $place.
    read: >-
      Behind the flowerpots is a winch, made from a mangle and a motorbike. A woman of about forty is oiling it. Pinned above her is
      a photograph of a harbour master, with a black ribbon on the frame, and a row of shells.
    text: >-
      She is the daughter of $villain, and in this world lost that parent at ten. She saw a face in a puddle too. Neither knows that
      the other is hauling, which is why it is going twice as fast as anyone planned. She has children of her own, and stops when she
      understands. One person could cross for good before the chain is dropped.
    checks:
      - {name: Break it to her, skill: influence, pass: "She lets off her winch, and will come and call to the harbour master herself.", fail: "She lets it off, and cannot bear to come. She sends a shell back."}
    secret: The harbour master's daughter in the dry town has been winching too. Each is trying to reach the other.
    hints:
      - The worlds are closing at exactly twice the speed that one winch could manage.
      - Somebody in the dry town has been leaving sandwiches beside puddles.
    ending: >-
      There is a minute, as the chain runs out, in which anyone can change sides. $villain could go home to tea, unpunished, and so
      could hundreds of others. $agent forbids it, as a dead person would be alive. $ally has to pick a town too.
    thread: Some people in $timeline are alive who have graves there, and the Society has begun visiting the churchyard.
  - title: The only thing holding it up
    place: {name: The Edge of the Chart, about: "A buoy five miles out from the drowned town, past which no boat has returned."}
    clue: No ship has come to the drowned town for a year, and the fishers will not go beyond $place.
    read: >-
      The sea stops. It pours over an edge, without a sound, into a blank like the inside of an eyelid. As you watch, another yard
      of horizon goes, and the buoy leans after it.
    text: >-
      The drowned world is dying by itself, and the town is all that is left. The Society's figures are a year old. $villain began
      out of longing, but now the chain is a lifeline, and letting go drops six thousand people into nothing. They could walk across
      it, given an hour and a welcome.
    checks:
      - {name: Plan the crossing, skill: outdoors, pass: "Everyone can be over before the tide, with the eels.", fail: "Everyone can be over, with nothing but their clothes, if the party holds the brake by hand."}
    secret: The drowned world is crumbling away, and the chain is all that keeps its last town from falling.
    hints:
      - The drowned town's wireless has picked up nothing but local stations for a year.
      - There are fewer stars over the drowned town each night.
    ending: >-
      The winch is the party's, to hold until the last boat is across and then let go. The dry town must take in six thousand
      relatives, many of them duplicates, and somebody has to ask it. $agent can report one world deleted, if allowed to leave out the rest.
    thread: Whatever ate the drowned half of $timeline had a taste of the chain, and may follow it.
finales:
  - title: The winding house
    place: {name: The Old Harbour Works, about: "A pumped-out engine hall under the drowned town, with one great drum."}
    clue: All the drowned town's coal and grease goes down to $place.
    read: >-
      The drum turns one notch, and the walls flicker between rust and fresh paint. A huge patched figure is walking the capstan
      round alone. From inside the helmet comes a small, reasonable voice, saying that it is only eleven more yards.
    text: >-
      $villain will not hear arithmetic. The pawl that frees the drum takes the harbour master's own key. With each notch, bits of
      the dry town appear in the room: a lamp post, a flower bed, a startled dog.
    maps: [warehouse]
    foes: [{like: Void Corsair, name: Harbour Diver, attack: Gaff, icon: diving-helmet}, {like: Ship's Engineer, name: Pump Hand, abilities: [Sea cock]}]
    tactics: The harbour master never goes far from the drum, and sweeps the floor with slack chain. The divers work round behind.
    goal: defeat-leader
  - title: Coming alongside
    place: {name: The Two Quays, about: "The waterfronts of both towns, now a few feet apart."}
    clue: The harbour master has had the winch towed to $place, to bring the other world in by eye.
    read: >-
      A whole town is bearing down on you like a liner, with its illuminations on. Someone has hung tyres along the edge of the
      world. On the quay a figure in a diving dress is waving it in, and has a bunch of flowers in the other glove.
    text: >-
      $villain has berthed ships for a lifetime and is certain that it can be done gently. Where the quays have already touched,
      the stone is boiling. The winch is on a barge behind the harbour master, with the key in it.
    maps: [docks]
    foes: [{like: Stray Echo, name: Overlapped Townsman}, {like: Boarding Party, name: Mooring Gang}]
    tactics: The gang tries to rope Heroes to bollards. The overlapped lash out at anyone near, and the harbour master guards the flowers.
    goal: defeat-leader
clues:
  - $villain was away buying rope on the night of the flood, and has not been seen out of a diving dress for a year.
  - Worlds that drift together do it smoothly. These move in jerks, and stop for lunch.
  - A gatepost that turned up in the same place as its twin has left a crater ten feet wide.
handout:
  title: Advice to visitors
  text: >-
    The Council is aware of the **fish**. Visitors are asked to avoid puddles, and to carry a snorkel in the lower town. If you meet
    yourself, be civil, and do not lend money. *The illuminations will go ahead as planned.*
complications:
  - A Hero steps in a puddle and comes up in the other world, on the wrong side of a locked door.
  - Two versions of one person each demand that the party arrest the other.
  - A wedding in one world and a funeral in the other have the same church, the same hour and the same man.
treasure:
  - {name: A portable puddle, about: "Unrolled, it shows the same spot as it would be if things had gone worse."}
  - {name: A two-headed penny from two mints, about: "Tossed, it comes down both ways, and its owner may pick up either."}
  - {name: A link of world chain, about: "Two things that are fastened with it cannot be parted by magic, rift or accident."}
