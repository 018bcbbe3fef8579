titles: [Four Hundred Years Late, The Planet Is Taken, First Footprint]
timeline:
  names: [Promise, Tau Ceti Landing, Journey's End]
  setting: A green planet at the end of a four-century voyage, with a hotel on it
  technology: 3
  magic: -2
  security: 1
briefing: >-
  The ark Patience reaches $timeline today, after sixteen generations in the dark. Its people should step onto an empty world and
  build the gentlest civilisation on our charts. They have just been hailed by a parking attendant. Somebody got there thirty years
  ahead of them, in an engine that nobody has invented, and the ark has air for two more days. The Preservation Society would like
  the planet empty again. Get those people down, and find room for everybody.
change: >-
  $villain salvaged a drive from a wrecked timeship, overtook the ark in an afternoon, and claimed its planet. The claim lapses
  if the ark's captain sets foot on the ground, so the ark is being kept in orbit until its people sell their rights for air.
society: >-
  The record says that they found nobody there. $agent has a canister of mites that eat buildings, roads and anyone born off the
  ark. Fifty thousand settlers live in the resort town, and most of them only came to make the beds.
bonus: The ark's people land, and the settlers are still there to meet them
ally:
  role: The ark's hereditary landing pilot
  wants: To do the one thing that sixteen generations of the family have trained for
  faction: The ark Patience
  notes: Has made nine thousand perfect landings in a simulator, and is terrified of the sky, wind and ducks.
  icon: space-shuttle
witness:
  role: Registrar of land
  wants: To stamp one honest document before retiring
  faction: The settlers
  notes: Backdated the claim in return for a sea view, and has kept the true charter in a biscuit tin ever since.
  icon: stamper
villain:
  role: Developer of the planet
  wants: To be the founder whose name the children learn
  faction: Firstcomer Estates
  notes: Has named eleven rivers after the same person. Flies about in a gilded survey suit, so as to arrive everywhere first.
  icon: flying-flag
boss: {like: Doctor Perihelion, attack: Survey laser, icon: jetpack, abilities: [Orbital mirror, Site clearance, Drive overload]}
openings:
  - title: You can't leave that there
    place: {name: The Ark's Great Window, about: "A hall where sixteen generations have gathered to watch one dot get bigger."}
    read: >-
      Ten thousand people in their best patched clothes are singing as the shutters open. The planet fills the window, blue and
      perfect. Then its night side turns toward you, with LAKESIDE PLOTS AVAILABLE spelled out in lights, and a tow hook smashes
      into the glass.
    text: >-
      A tug is impounding the ark, and the window is cracking. The shutters must be wound shut by hand, or the tug called off.
      $ally is the only one who does not freeze. The ark's shuttle has been clamped, but the party is not on its passenger list and
      can ride down on the tug, with the pilot as luggage. The frail captain must stay until it is safe.
    checks:
      - {name: Wind the shutters closed, skill: athletics, pass: "They meet as the glass goes, and the ark loses nothing but its view.", fail: "Everyone gets out, but half a day's air goes with the window."}
      - {name: Question the tug's driver, skill: influence, pass: "His orders are that the captain, above all, must not land.", fail: "He gives the party a ticket as well."}
  - title: One small step
    place: {name: The Eighteenth Green, about: "The ark's sacred landing site, now very closely mown."}
    read: >-
      A scout capsule is coming down on three parachutes toward a lawn with a little flag in it. The hatch opens, and someone in an
      antique spacesuit begins a speech. A golf ball rings off the helmet. From the clubhouse, a missile is on its way.
    text: >-
      The speaker is $ally, sent ahead to mark the spot. The missile is meant for geese and is not very bright. Afterward the
      pilot, flat on the grass and holding on to it, explains about the air. The club's steward asks anxiously whether this is the
      captain, and is much relieved.
    checks:
      - {name: Decoy the missile, skill: technology, pass: "It takes a golf cart, and the capsule's radio survives.", fail: "It takes the capsule, and the party has no line to the ark."}
meetings:
  - title: Searches and titles
    place: {name: The Land Registry, about: "A beach hut with a counter, and a map on which everything has one owner."}
    clue: Every deed on the planet was stamped on the same day, at $place.
    read: >-
      The office is shut for lunch, and by the dust has been so for some years. Round the back, someone in a deckchair is watching a
      new star cross the sky, and has a biscuit tin held tightly on both knees.
    text: >-
      $witness has been dreading that star for thirty years. The tin holds Earth's charter, which gives the planet to the ark from
      the moment that its captain stands on it. The registrar will stamp that, on the spot, but fears for the settlers, who would
      all become trespassers.
    checks:
      - {name: Find the settlers a place in the charter, skill: knowledge, pass: "Anyone who meets the ark with food counts as crew. The registrar starts telephoning.", fail: "It will depend on the captain's mercy, and the registrar keeps the tin until then."}
  - title: The welcome committee
    place: {name: Staff Village, about: "Rows of huts behind the hotels, where the people who work there live."}
    clue: Somebody in $place has been ordering oxygen candles and bunting.
    read: >-
      In a laundry shed, cooks and chambermaids are packing air canisters into a home-made rocket. It has WELCOME painted down one
      side. They all stop, and an elderly clerk steps in front of it, as though it might not have been noticed.
    text: >-
      The settlers were told that the ark was lost, and are ashamed. $witness, who always knew, is paying for the rocket. The
      registrar shows the party the true charter: the planet is the ark's once its captain lands. Only the developer's defence
      satellites prevent it, and they answer to the developer's suit.
    checks:
      - {name: Make the rocket fly, skill: technology, pass: "The ark gains a day of air, and learns that it has friends below.", fail: "It gains a few hours, and the launch is traced to the village."}
parleys:
  - title: As nature intended
    place: {name: The Vanished Marina, about: "A bay of untouched wilderness, which was a yacht club yesterday."}
    clue: The road to $place now ends in a meadow, and nobody can find the club.
    read: >-
      The tarmac stops in a clean curve. Beyond it are ferns, and a beach without a footprint. A dog lead lies across the line, cut
      off short. Someone is kneeling at the edge with a brush, coaxing a patch of silver dust back into a jar.
    text: >-
      This was a test, at night, and the place was nearly empty. $agent will open the big canister tomorrow. The Society's worry is
      that the ark's people became gentle because they never had anyone to fight for land. A first meeting without a blow struck
      would weaken the case a good deal.
    checks:
      - {name: Offer a peaceful landing as the test, skill: influence, pass: "The agent will watch it before deciding.", fail: "The agent will watch with the lid already loosened."}
      - {name: Take a pinch of the dust, skill: sneak, pass: "The party has enough to eat one wall or one machine.", fail: "It eats the Hero's glove, and the agent takes it back."}
  - title: The last guest
    place: {name: The Hotel Splendide, about: "The planet's best hotel, where one suite has been taken for two nights only."}
    clue: A guest at $place has been tipping the staff with tickets off the planet.
    read: >-
      On the terrace, one guest is working through the entire dessert trolley, with a steel flask on the next chair. The waiter is
      thanked by name, and asked whether he has thought of taking the children on a trip, tomorrow, early.
    text: >-
      $agent explains the flask, and has bought all forty seats on the last ship out, which is as much mercy as expenses allow. The
      record rests on the ark's log, which reads "We found no strangers here." The agent has always taken that literally.
    checks:
      - {name: Read the log another way, skill: knowledge, pass: "It might be a kindness. If the captain writes those words freely, the agent will accept them.", fail: "The agent calls that poetry, but gives the party six tickets."}
fights:
  - title: The clamp
    place: {name: The Ark's Boat Deck, about: "A hangar kept polished for four centuries, around one shuttle."}
    clue: The daily tug goes up to $place, where the ark's only shuttle is under guard.
    read: >-
      The shuttle has garlands on it, and a yellow clamp the size of a house. Armoured wardens are sitting on its wing, eating lunch
      and dropping the wrappers. Ark children are collecting the wrappers, never having seen anything thrown away.
    text: >-
      With the clamp off, the captain can come down as soon as the satellites are silenced. The chief warden carries a contract for
      the captain to sign, trading the planet for a month of air, and has orders to present it when the children start getting sleepy.
    maps: [starship-deck]
    foes: [{like: Orbital Marine, name: Parking Warden}, {like: Sentry Turret, name: Clamp Gun}]
    tactics: The wardens leap in among the party, leaving the clamp's guns to cover the open deck.
  - title: The seed vault
    place: {name: Parachute Valley, about: "A gorge where the ark's advance supplies came down, fifty years ago."}
    clue: The ark sent its seed and tools ahead, and the estate is clearing something out of $place.
    read: >-
      Faded parachutes hang from the cliffs. Beneath them lie great canisters, each painted by children with a picture of what is
      inside. A machine is feeding the one with apples on it into a furnace.
    text: >-
      The canisters prove that the ark marked this world twenty years before $villain came. They also hold all that its people will
      have to plant. One has a beacon that will guide a shuttle down without the spaceport's help.
    maps: [canyon]
    foes: [{like: Custodian Unit, name: Landscaping Unit, attack: Stump grinder}, {like: Soldier, name: Estate Ranger}]
    tactics: The rangers shoot from the ledges. The machines treat anyone on the valley floor as a weed.
  - title: The ancient ruins
    place: {name: Founder's Folly, about: "A ruined first settlement, built last year to look three centuries old."}
    clue: The estate says that it has been here for centuries, and offers tours of $place to prove it.
    read: >-
      Ivy covers the broken domes, and has a maker's label. A costumed pioneer is churning butter. When you step over the rope and
      the wall turns out to be hollow, she sighs, and takes a flare pistol out of the churn.
    text: >-
      The ruin is meant to convince a court that the planet was settled before the ark set out. The actors are the developer's old
      salvage crew, who have everything to lose. Any of them can tell how they found the drive, and passed the ark on the way, and waved.
    maps: [ruin]
    foes: [{like: Void Corsair, name: Costumed Pioneer, attack: Pioneer's hatchet}, {like: Hull Mite, name: Ageing Machines}]
    tactics: The pioneers know which walls are canvas, and attack round them. The little machines gnaw at armour as they do at stone.
twists:
  - title: They would rather not
    place: {name: The Ark's Air Plant, about: "A forest in a drum, tended by the ship's elders."}
    clue: The ark's own elders have locked $place, and will not have it repaired.
    read: >-
      A service camera shows you the dying heart of the ship, and it is in full leaf. An old woman is going from gauge to gauge,
      moving the needles down with her finger. She sees the lens turn, and after a moment picks up the telephone.
    text: >-
      The ark has air for ever. Its elders faked the shortage and have agreed terms with $villain, because they are terrified of
      the ground and want an excuse to sell up, refuel and sail on. The captain has not been told. About half the ship feels as they
      do, and has never dared to say so.
    checks:
      - {name: Talk to the elders about being afraid, skill: influence, pass: "They will own up, and let each person choose.", fail: "They stop meddling, but the party must be the ones to tell the ship."}
    secret: The ark is not short of air. Its elders dread landing, and faked the crisis to have a reason to sell the planet.
    hints:
      - The candles on the ark burn tall and bright, and nobody there has a headache.
      - The estate's contract uses an ark word for home that no outsider could have known.
    ending: >-
      The captain can land, and the planet is won. The record has everyone coming down and the ship broken up for ploughs, and $agent
      expects it. $ally would let those who want to sail on do so, if the party will help to hide a ship five miles long.
    thread: Half an ark has left $timeline for nowhere in particular, and is on nobody's chart.
  - title: Put out of the airlock
    place: {name: The Founder's Cottage, about: "A small house behind the mansion, with no windows and a curved floor."}
    clue: The developer owns forty bedrooms, and sleeps in $place.
    read: >-
      Inside, it is a ship's cabin, exact to the rivets. A recording of a fan is playing. On the bunk lies a child's patched jacket,
      of the kind they wear on the ark, with a number sewn on it and a line stitched through the number.
    text: >-
      $villain was born on the ark, a third child where two were allowed, and was set adrift in a pod at nine years old. The timeship
      wreck was what the pod hit. The gentle civilisation has done this four hundred times and left it out of the log. The captain
      signed the order. The developer wants to hear it admitted.
    checks:
      - {name: Get the truth from the captain by radio, skill: influence, pass: "The captain will say all four hundred names aloud, on landing.", fail: "The captain says that it was necessary. The party has a recording of that."}
    secret: $villain was a surplus child whom the ark cast adrift, and took the planet in revenge.
    hints:
      - The developer never leaves a crumb on a plate, and touches each door frame in passing, as ark people do.
      - The ark was built with five hundred escape pods, has had no accidents, and has ninety left.
    ending: >-
      The captain's first words on the ground will be learned by every child for a thousand years. They can be the fine ones on
      record, or a confession. $agent wants the first. $villain, for the second, would hand over the drive, which could go back for the pods.
    thread: Four hundred pods are strung out along the way to $timeline, and the children in them are only frozen.
finales:
  - title: No landing
    place: {name: The Spaceport Roof, about: "The top of the control tower, among the dishes that aim the satellites."}
    clue: The developer means to watch the ark's last hours from $place.
    read: >-
      High up, a spark has left the ark and is starting to glow. Around you, every dish swings to follow it. A golden figure drops
      out of the sun, hovers a foot above the roof, and informs you that this is private property, all of it, to the horizon.
    text: >-
      The captain has lost patience and is coming down in whatever will fly. The satellites need the suit to aim them, and cannot
      while $villain is busy. Afterward, $ally can take over by radio and make the family's landing at last.
    maps: [rooftops]
    foes: [{like: Orbital Marine, name: Estate Guard}, {like: Sentry Turret, name: Goose Gun}]
    tactics: The developer stays aloft and burns whoever stands in the open, while the guards drive Heroes out of cover.
    goal: defeat-leader
  - title: Earlier still
    place: {name: The Yacht Precedence, about: "The developer's ship, built around an engine from another age."}
    clue: Stores for a very long trip are being loaded aboard $place.
    read: >-
      The corridors are all walnut and brass until the last, which is made of something that has not been discovered yet. Your
      footsteps sound before you take them. Someone in a golden suit is setting a dial, and the numbers on it are years.
    text: >-
      $villain has found that the drive goes backward too, and means to arrive a thousand years sooner and do it properly. Beating
      the developer also silences the satellites. The yacht's boat can then fetch the captain, with $ally at the controls.
    maps: [starship-deck]
    foes: [{like: Void Corsair, name: Old Shipmate}, {like: Ship's Engineer, name: Drive Tender}]
    tactics: The shipmates ambush from the cabins, the tender floods the passage with coolant, and the developer fires down its length.
clues:
  - The estate will let anyone from the ark visit the ground as a tourist, except the captain.
  - $villain crossed twelve light years in an afternoon, and has never let a mechanic see the engine.
  - The defence satellites have no crew. They shoot wherever one golden suit is pointing.
handout:
  title: To the vessel in Bay 1
  text: >-
    Welcome to a **Firstcomer** world! Our records show that you have no booking. Orbit is charged by the hour. Air may be bought
    at reception, in exchange for any old charters that you have about you. *We hope that you had a pleasant journey.*
complications:
  - An ark elder who has stowed away sees a horizon for the first time, and will not let go of a Hero's leg.
  - A salesman corners the party with a free lunch and a two-hour talk about lakeside plots.
  - A settler's ordinary cold is about to meet people who have had none for four centuries.
treasure:
  - {name: A sixteenth-generation spanner, about: "Its handle is worn to the shape of a hand. It fits any nut that really has to turn."}
  - {name: A bag of ark apple pips, about: "They will sprout in any soil, or in none, and fruit within the month."}
  - {name: A splinter of timeship, about: "Whoever carries it arrives everywhere about a minute earlier than is possible."}
