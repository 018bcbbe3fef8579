titles: [The Wreckers' Light, Where the Star Whales Went, A Song for the Crossing]
timeline:
  names: [The Sargasso Reach, Baleen Drift, Cetus Gap]
  setting: A frontier of ice and lamplight, where ships cross between stars in the wake of whales
  technology: 2
  magic: 1
  security: -1
briefing: >-
  Nobody in $timeline has a star drive. They follow the whales, which open the way by singing, and once in seven years the whole
  herd passes through and takes the shipping with it. It is due tomorrow, and forty colonies are waiting for the grain fleet. But
  the herd has been turning aside, a few at a time, and not coming back. The Preservation Society has a way to hurry the rest
  along. Find what is calling them, and bring a warm coat.
change: >-
  $villain has a whale calf in a cage, and broadcasts its crying from a false beacon. The adults come to help and wreck themselves
  on the ice. Their voice boxes are being built into an engine, so that ships need never wait on an animal again.
society: >-
  The fleet must cross tomorrow. $agent will set fire to the nebula behind the herd and stampede it through. The calves and the old
  will be too slow, and so will the whale-followers, who live on their backs.
bonus: The herd crosses of its own accord, with the calf
ally:
  role: Whale-follower
  wants: To find the old cow on whose back the family has lived for nine generations
  faction: The followers
  notes: Was out in the skiff when home swam off. Can hum a little whale, and is embarrassed by the accent.
  icon: sperm-whale
witness:
  role: Tuner of engines
  wants: To stop hearing it at night
  faction: The Flensing Yard
  notes: Built church organs until offered ten times the wage. Has perfect pitch, and knows each dead whale by its note.
  icon: pipe-organ
villain:
  role: Master of the Flensing Yard
  wants: Ships that leave when people need them to
  faction: The Flensing Yard
  notes: Waited six years for a whale while a plague ran through the colony at home. Works from inside a many-armed cutting rig.
  icon: harpoon-chain
boss: {like: Brood Empress, attack: Flensing blade, icon: mechanical-arm, abilities: [Boiling oil, Trailing harpoon]}
openings:
  - title: A stranding
    place: {name: The Shoals, about: "A belt of drifting ice, marked safe on the newest charts."}
    read: >-
      You are on the deck of a skiff, under a sky full of icebergs. Something a mile long slides overhead, with lit windows and
      washing lines along its back. It is calling, so that your bones buzz, and it is swimming straight at the ice.
    text: >-
      There is a village on that whale. $ally, at the tiller, needs hands to turn the animal or take people off. Far ahead winks a
      beacon that is on no chart, and under the static of every radio is a thin, high sound that makes the follower weep.
    checks:
      - {name: Fly across the whale's eye, skill: vehicle, pass: "It shies, and only scrapes. The village owes the party its lives.", fail: "It grounds. The people get off, and tugs are already coming for the body."}
      - {name: Listen to the static, skill: outdoors, complex: true, pass: "One success: it is a calf in distress. Three: it is alive, and being hurt on the hour.", fail: "The Hero is sad all day without knowing why."}
  - title: The fleet is waiting
    place: {name: Wakeside Roads, about: "An anchorage where six hundred grain ships wait for the herd."}
    read: >-
      Ships hang in rows, with their crews out on the hulls, looking one way. A cheer starts as a great shape comes out of the mist.
      It dies away. The whale is rolling over and over, with a square hole cut in its throat, and it is going to hit the pier.
    text: >-
      The pier must be cleared or the body fended off. $ally is riding it, having searched it for survivors, and is about to be
      blamed by the crowd. The cut was made by machine, and nothing was taken but the voice.
    checks:
      - {name: Get a line on the carcass, skill: athletics, pass: "It swings clear, and the fleet's commodore lends the party a cutter.", fail: "It takes the end off the pier, and the party leaves in a hurry by skiff."}
meetings:
  - title: Eleven notes
    place: {name: The Voice Loft, about: "A cold shed where whales' voice boxes hang in a row, as big as chapels."}
    clue: On still nights, dead whales can be heard singing scales in $place.
    read: >-
      Great ribbed shapes hang in chains, with bellows fitted to them. Somebody presses a key, and one of them groans. The player
      says, "Sorry, Margaret," and makes a small adjustment.
    text: >-
      $witness has named them all. The engine needs twelve voices, and the twelfth must be the herd's leader, who will come tomorrow
      if the calf cries loudly enough. The cage opens only from the master's rig. The tuner knows the phrase that means all is well,
      and has never had the courage to play it.
    checks:
      - {name: Learn the phrase, skill: knowledge, pass: "The party can calm any whale, with anything that makes a noise.", fail: "They have it nearly right. It means that all is well, for now."}
  - title: The one who feeds it
    place: {name: The Krill Wharf, about: "A jetty where comet shrimp are sold by the ton."}
    clue: Somebody buys forty tons of baby food a day at $place, out of their own wages.
    read: >-
      A customer with wax stuffed in both ears is counting out small change for a bargeload of shrimp. They are humming without
      knowing it, three notes, over and over, and every follower on the wharf has turned to stare.
    text: >-
      The three notes are the calf's name for its mother. The yard does not feed it, as hunger makes it louder, so $witness does.
      Got away from the crowd, the tuner explains the engine and the cage, which only the master's rig can open. The shrimp barge is
      never searched.
    checks:
      - {name: Get the tuner off the wharf in one piece, skill: influence, pass: "The party has the barge, and the followers will come when called.", fail: "The tuner is bruised and the barge is sunk, but the story is told."}
parleys:
  - title: A box of matches
    place: {name: The Rose Nebula, about: "A warm cloud of gas where the herd rests and the calves play."}
    clue: A tanker has been sowing something through $place, upwind of the herd.
    read: >-
      Calves the size of churches are chasing each other through pink fog. One has found a new toy, a black buoy, and is balancing it
      on its nose. From a small ship nearby, somebody with a loudhailer is begging it to put that down.
    text: >-
      The buoys are igniters. $agent has forty colonies to feed, and reckons on losing a third of the herd and all eight thousand
      followers. If the whales are moving toward the crossing by the morning watch, there will be no need.
    checks:
      - {name: Get the buoy off the calf, skill: outdoors, pass: "The agent is shaken, and agrees to leave one side of the cloud unmined.", fail: "It goes off at a distance. The herd is skittish, and the agent more certain."}
  - title: Ration books
    place: {name: The Flagship's Chart Room, about: "A cabin with forty clocks, each showing the days of food left on one colony."}
    clue: The commodore has a new adviser, who has moved into $place.
    read: >-
      The clocks are all running backward, and three are in the red. Beneath each is a photograph of a school. The adviser lets you
      look for as long as you like, and then asks how fond you are of whales.
    text: >-
      $agent has the commodore's consent to the fire, having left the followers out of the account. The party can put them back in.
      The agent does not know about the false beacon, and on hearing of it allows them until the morning watch to put it out.
    checks:
      - {name: Tell the commodore who lives on the whales, skill: influence, pass: "The fleet's boats will stand by to take people off.", fail: "The commodore looks at the clocks, and says nothing."}
      - {name: Recheck the clocks, skill: knowledge, pass: "With sharing, there is a day in hand.", fail: "If anything, they are slow."}
fights:
  - title: Put out the light
    place: {name: The Liar's Lamp, about: "A beacon hulk, moored behind the worst of the ice."}
    clue: The crying is loudest near $place, which is on no chart.
    read: >-
      The old ship has been fitted with a horn as long as itself. Each time it sounds, frost jumps off the walls. The keepers wear
      padded helmets, and do not hear you come in, but one of them sees your shadow.
    text: >-
      This is only a relay, and the yard has a louder horn of its own, but silencing it saves the whales that are nearest. The
      cable leads to the cage. The keepers' tally shows a bounty paid by $villain for each of eleven whales, and many more wrecked
      that had the wrong note.
    maps: [starship-deck]
    foes: [{like: Void Corsair, name: Wrecker, attack: Boat hook}, {like: Sentry Turret, name: Harpoon Gun, attack: Barbed line}]
    tactics: The wreckers cannot hear one another and fight as individuals. The guns cover the long gangway.
  - title: Inside the old cow
    place: {name: The Boneyard, about: "A drift of dead whales, with villages still on their backs."}
    clue: Someone is tapping for help from inside a carcass in $place.
    read: >-
      You walk in through the cut, under ribs like a vault. A lamp is burning a long way down, where some families have walled
      themselves up in a lung. Between you and them, the floor is moving. It is the lice, and they have had nothing warm for a week.
    text: >-
      Thirty followers are trapped here, with the grandmother of $ally. They saw the cutting rig at work, and say that its driver
      asked them to leave first and offered them jobs. The grandmother is the best speaker of whale alive.
    maps: [cave]
    foes: [{like: Duct Stalker, name: Whale Louse}, {like: Hull Mite, name: Louse Nymphs}]
    tactics: The lice drop from the ribs and drag one Hero off to share. They shrink from flame and loud singing.
  - title: The catchers put out
    place: {name: Harpoon Stairs, about: "The slipway where the yard's hunting boats are armed."}
    clue: A harpoon big enough for the herd's leader is being loaded at $place.
    read: >-
      It takes twelve people to carry the barb. The crews are chalking their shares on a board, and a boy is going round with hot
      rum. Their skipper looks you over, and says that followers' friends go in the water, or would if there were any.
    text: >-
      Without these boats the master must do the killing in person. The crews are all from one colony, and each wears a black
      armband for the same plague. They will say so, and ask what the party would have done with six years.
    maps: [docks]
    foes: [{like: Orbital Marine, name: Harpooner, attack: Shoulder harpoon}, {like: Boarding Party, name: Boat Crew}]
    tactics: The crews hook Heroes with grapnels and hold them still for the harpooners, as they would any large animal.
twists:
  - title: What the song is for
    place: {name: The Crossing Place, about: "A patch of empty space, worn thin by a million years of whales."}
    clue: The yard tried its engine once at $place, and has put up warning buoys.
    read: >-
      There is a hole here, about the size of a barn door, with ragged edges. Stars are sliding into it. An old bull whale hangs in
      front of it, singing one phrase again and again, hoarsely, and each time the hole closes by an inch.
    text: >-
      The first half of the song opens the way, and the second half heals it. The engine sings only the first. Used daily, it would
      unravel the Reach in a decade. The herd takes seven years between crossings because that is how long the mending takes.
      $villain has been told, and thinks it a matter of adjustment.
    checks:
      - {name: Record the second half, skill: technology, pass: "With it, an engine could make one small, safe crossing a month, enough for a doctor.", fail: "The party has most of it, and the tuner might guess the rest."}
    secret: The whales mend space behind them, and the engine does not. It will tear the Reach apart.
    hints:
      - The yard's test ship came back, but the place it left from is now missing.
      - Whales always go on singing long after the last ship is through, and nobody knows why.
    ending: >-
      The calf goes free and the herd crosses. The engine remains, made of murdered voices, and with the whole song it could carry
      medicine. $ally wants it given a funeral, and $agent wants it gone. The colonies have not been asked.
    thread: A hole in $timeline never quite closed, and something has been seen looking through it.
  - title: The followers' share
    place: {name: The Elders' Howdah, about: "The followers' meeting house, on the brow of the leading whale."}
    clue: The followers' elders have new stoves in $place, and will not say how they paid.
    read: >-
      It is beautifully warm. The elders sit with their eyes down, around a table on which lies a calf's first harness, neatly
      unbuckled. The oldest says that you had better send your young friend outside.
    text: >-
      The elders sold the calf. They also steer the herd, and always have, and keep it to seven years so that pilotage stays dear.
      They could have brought a whale to the plague colony in a month. $villain found out, and took the calf as the price of
      silence. They had not guessed what it was for.
    checks:
      - {name: Shame the elders, skill: influence, pass: "They will hold the herd back from the ice, and confess afterward.", fail: "They will hold it back, in return for the party's silence."}
    secret: The followers' elders can steer the herd. They let a colony die to keep prices up, and gave up the calf to hide it.
    hints:
      - No wild calf could be caught without someone it trusted to lead it.
      - The herd has never once been late for a followers' wedding.
    ending: >-
      If the fleet learns the truth there will be crossings every month, and very likely a massacre of followers first. $ally must
      decide whether to speak, and asks the party. The record keeps the secret for three more centuries, and so would $agent.
    thread: $ally has been cast out by the followers of $timeline, and a young whale has come too.
finales:
  - title: The cage
    place: {name: The Flensing Yard, about: "Slipways and cranes around a net of girders, with something small and grey inside."}
    clue: All the yard's power now goes to one horn, in the middle of $place.
    read: >-
      The calf's eye is as tall as you are, and follows you along the quay. Beyond it the stars are going out, as the whole herd
      comes on. A machine like a steel crab lets itself down from a crane, and the person inside asks you to stand clear of the blades.
    text: >-
      $villain has a list of the colony's dead taped inside the cab, and will read from it if reproached. The lever for the cage is
      beside the seat. When the crying stops, the herd slows, turns, and begins a different song.
    maps: [docks]
    foes: [{like: Void Corsair, name: Flenser, attack: Blubber spade}, {like: Repair Swarm, name: Rig Tenders}]
    tactics: The rig wades into the thickest group, with the tenders welding it as it goes. The flensers pick off whoever scatters.
    goal: defeat-leader
  - title: The twelfth voice
    place: {name: The Hull of the Punctual, about: "An unfinished starship, with an engine room like the nave of a church."}
    clue: The calf has been moved aboard $place, where the engine is being fitted.
    read: >-
      Eleven great throats stand in two rows, breathing. There is a gap at the end, and the calf has been winched up beside it. A
      many-armed machine is measuring its neck, and a voice from inside says that it is small, but that it will have to do.
    text: >-
      $villain has given up waiting for the leader. The rig's controls work the winch and the hull doors. Any blow that strikes the
      engine sounds a note, and from outside, very near, the herd answers it.
    maps: [warehouse]
    foes: [{like: Ship's Engineer, name: Engine Wright}, {like: Boarding Party, name: Yard Hands}]
    tactics: The master fights clear of the engine and can be herded by threatening it. The hands try to pin Heroes for the blades.
clues:
  - Whales will go through anything to reach a crying calf, and one has been missing since the spring.
  - $villain comes from Marrow's Hope, where nine in ten died while the medicine sat waiting for a whale.
  - The yard has been selling tickets for a ship that will sail every Tuesday.
handout:
  title: Notice to mariners
  text: >-
    The herd is expected **within two days**. Masters should close up, douse engines and keep silence. The light lately seen beyond
    the Shoals is not ours. *Crews who hear a child crying on the wireless are advised that nothing can be done.*
complications:
  - A lonely young whale adopts the party's vessel, and wants to play.
  - A passing song loosens space, and for a minute every door leads to the wrong room.
  - An ice storm closes in, and the only shelter is somebody's mouth.
treasure:
  - {name: A lump of star ambergris, about: "It smells of the place where the sniffer was happiest, and is worth a small ship."}
  - {name: A whalebone whistle, about: "Blown hard, it opens a gap in any wall, as wide as a hand, for as long as the breath lasts."}
  - {name: A follower's barnacle coat, about: "It is alive, and gives its wearer an hour of air and warmth in return for crumbs."}
