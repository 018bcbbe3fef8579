titles: [Rain Is Theft, The Dry Season Ticket, Every Drop Accounted For]
timeline:
  names: [Cistern City, Neo Lagos Heights, The Underawning]
  setting: A tropical megacity under one vast roof, where it has not rained for three years
  technology: 2
  magic: -2
  security: 2
briefing: >-
  Every picture we have of $timeline shows it raining. It drips off the neon, it fills the tanks on the slum roofs, and it is the
  one thing there that nobody owns. Our last surveyor came back with sunburnt lips and a bill. Somebody has roofed the city and is
  selling the monsoon by the cup, and the lower wards have two days' water left. The Preservation Society wants it wet again by
  morning and is not fussy about how. Get the rain back, a little at a time.
change: >-
  $villain, a water seller's child who grew up thirsty, bought the rights to the sky for a trifle and built the Canopy to catch it.
  Three monsoons now hang over the city in sagging bladders, and are held back to keep the price up.
society: >-
  $agent will cut the Canopy's mast at dawn. Three years of rain will land in a minute, and drown the lower wards. The record does
  not mention anyone who lives there, so the Society counts that as no change.
bonus: The water comes down slowly enough to be called rain
ally:
  role: Umbrella maker
  wants: To hear it on the roof again, and to sell just one
  faction: The lower wards
  notes: Has kept the shop open for three years without a customer. Knows every ladder in the city, and taps pipes by night.
  icon: umbrella
witness:
  role: Canopy rigger
  wants: Someone to read a safety report
  faction: Cloudright Utilities
  notes: Patches the roof from a rope, and is the only poor person in town who is always wet. Knows what each sluice does.
  icon: rope-coil
villain:
  role: Proprietor of the sky
  wants: To have so much water that it will finally feel like enough
  faction: Cloudright Utilities
  notes: Wears a pressure suit full of it, and sips all the time. Still hides a full bottle in every room.
  icon: water-tank
boss: {like: Colonel Ironside, attack: Hydraulic fist, icon: diving-helmet, abilities: [Cutting jet, Blow the valves]}
openings:
  - title: One drop
    place: {name: Gutter Market, about: "A bazaar built for wet weather, with dust in all its drains."}
    read: >-
      Overhead, where the sky should be, a grey sheet bulges like the belly of a cow. One drop falls from it and lands on your
      sleeve. The whole market stares at the spot. Then four hundred people run at you with cups, and a siren starts.
    text: >-
      A seam is dripping, and the weak will be trampled unless somebody makes a queue. Catching the water is a crime. $ally opens an
      enormous umbrella over the drip, hiding it from the meter drones, and afterward takes the party home to explain.
    checks:
      - {name: Make a queue of it, skill: influence, pass: "Everyone gets a mouthful, and the market will hide the party whenever asked.", fail: "The strong get it all, and a Hero's canteen goes too."}
      - {name: Study the bulge, skill: knowledge, complex: true, pass: "One success: that is years of water. Three: far more than the city could ever be sold.", fail: "It is large, and directly overhead."}
  - title: A fire on credit
    place: {name: Tinder Lane, about: "A stack of plastic shanties, with a coin-operated hydrant at the bottom."}
    read: >-
      You arrive in smoke. A tenement is burning from the third floor up, and the neighbours are feeding coins into a hydrant, which
      gives a cupful for each. On the top balcony a family is shouting. Someone runs past you with an armful of umbrellas.
    text: >-
      $ally thinks that the family might jump with them, and needs a better idea quickly. The hydrant raises its price as the fire
      grows. When it is over, the umbrella maker points up at the Canopy and tells the party how much is stored there.
    checks:
      - {name: Rob the hydrant, skill: technology, pass: "It gushes, and children who have never been wet come out to look.", fail: "It gives enough, and charges it to the party."}
      - {name: Climb to the balcony, skill: athletics, pass: "Everyone comes down, with the goldfish bowl that holds their savings.", fail: "Everyone comes down, but the Hero's kit is scorched."}
meetings:
  - title: Life on the ropes
    place: {name: The Crow's Nest, about: "A riggers' hut slung beneath the Canopy, green with the only moss in town."}
    clue: Safety reports, folded into paper darts, keep landing in the streets below $place.
    read: >-
      After nine hundred rungs, the air turns cool. The roof is close enough to touch, and it creaks. A fish swims past on the other
      side. In a hammock, someone is folding another sheet of paper and taking aim at the town hall.
    text: >-
      $witness has been reporting for a year that the Canopy is overloaded. It has ten thousand sprinkler sluices, never used, which
      would empty it safely in forty days of steady rain. They open to the proprietor's palm, willing or not. The rigger will have
      crews standing by if the party can show that someone is listening.
    checks:
      - {name: Understand the report, skill: technology, pass: "The rigger nearly weeps, and lends harnesses and a master lift key.", fail: "It has to be explained twice, with buckets, and the afternoon is gone."}
  - title: The drowned man
    place: {name: The Dust Street Morgue, about: "A mortuary that has seen only one cause of death for years, until today."}
    clue: A man has been found drowned in the driest street in town, and lies at $place.
    read: >-
      Water is still running off the slab, and the attendant is collecting it in a jar. The dead man wears a climbing harness. A
      mourner in the same harness is going through his pockets, fast.
    text: >-
      $witness wants a dead workmate's notebook before the company comes for it. He went into a bladder to test the sprinkler
      sluices, and his line was cut. They work, and would give forty days of gentle rain, but only the proprietor's palm opens them.
    checks:
      - {name: Smuggle out the notebook, skill: sneak, pass: "It shows every sluice and service ladder, and the riggers will follow whoever holds it.", fail: "The company's people get half the pages, and the party's description."}
parleys:
  - title: High-water mark
    place: {name: The Ninth Stair, about: "A public staircase from the lower wards to the shopping levels."}
    clue: Someone is painting a blue line across $place, eleven storeys up.
    read: >-
      A level blue line runs along the wall, across a door, and over a sleeping cat. Everything that you have seen of this city so
      far is below it. The painter is wearing waders, and asks you to mind the wet paint.
    text: >-
      $agent explains the line, and the mast, and dawn. Six hundred thousand people live beneath it, and not one is named in any
      history. The Society would have to think again if somebody down there turned out to matter to the record.
    checks:
      - {name: Find an ancestor of someone famous, skill: knowledge, steps: 1, pass: "A future president's grandmother sells noodles on level two. The agent must file a query, which takes until noon.", fail: "The agent has checked that one, and she is visiting her sister."}
  - title: The only boat in town
    place: {name: The Dry Dock, about: "The bed of the old canal, where a new launch stands on trestles."}
    clue: A foreigner has bought a boat, and is being laughed at in $place.
    read: >-
      A crowd has gathered to jeer at a motor launch, ten miles from any water. Its owner is checking the life jackets. There are
      exactly as many as there are of you, plus one, and they have your names on.
    text: >-
      $agent wishes the Guild no harm, and offers them seats for the flood at dawn. Nobody else may be warned, as a panic would be
      recorded. The agent concedes that the record says only that it is raining at dawn, and does not say how hard.
    checks:
      - {name: Get that in writing, skill: influence, pass: "If one drop is falling at dawn, the mast stays up.", fail: "The agent will want a proper downpour, across the whole city."}
      - {name: Search the launch, skill: sneak, pass: "The party finds the spare fuses, and a plan of the charges.", fail: "They find sandwiches, and are found."}
fights:
  - title: The meter readers
    place: {name: The Dew Farms, about: "Slum roofs spread with plastic sheets, which sweat a few spoonfuls each dawn."}
    clue: The company has ruled that dew is rain, and is sending its people to $place.
    read: >-
      Old women are wringing out sheets of plastic into a teapot. A van settles on the next roof, and inspectors climb out with
      knives for the sheets. One of them is carrying a sponge and an evidence bag.
    text: >-
      The dew keeps a whole street alive. The inspectors are paid in water and are desperate too, and one who is given a drink will
      talk. The company sells a twentieth of what it catches, and the proprietor goes up every night to look at the rest.
    maps: [rooftops]
    foes: [{like: Compliance Officer, name: Meter Reader}, {like: Wasp Drone, name: Damp Detector}]
    tactics: The detectors go for whoever is sweating most. The readers back their targets toward the edge of the roof.
  - title: Kings of the drain
    place: {name: The Great Storm Drain, about: "A tunnel built for floods, now walled up and lived in."}
    clue: The city's flood gates are in $place, and a gang has welded them shut.
    read: >-
      The tunnel is as wide as a motorway and as dry as a biscuit. A wall of fridges has been built across it. On top sits a woman
      with a necklace of bath plugs, who whistles, and lights come on all round you.
    text: >-
      The Plugs sell the company's leaks, and are paid to keep the drains blocked so that none gets away. With the gates open, the
      lower wards can stand heavy rain, and even a flood would be halved. The gang has children living here, who must be moved first.
    maps: [sewer]
    foes: [{like: Cyber Brawler, name: Plug Bruiser}, {like: Neon Ganger, name: Drain Rats}]
    tactics: The bruisers block the narrow places while the rats come round by side tunnels. They yield if their homes are threatened.
  - title: Pool party
    place: {name: The Lido Club, about: "A members' villa with a lawn, a fountain and an ice swan."}
    clue: The company's directors meet at $place, in the only swimming pool in the city.
    read: >-
      It smells of wet grass. People in towels are leaving drinks half finished, and a sprinkler is watering the path. A lifeguard
      with steel shoulders looks at the dust on your boots, and blows a whistle.
    text: >-
      The directors run at the first blow, leaving their minutes. They have begged $villain to sell more, and been refused, and
      have all bought flats above the eleventh floor. The pool would keep one ward alive for a week, if anyone pulls the plug.
    maps: [mansion]
    foes: [{like: Thug, name: Lifeguard, attack: Pool hook}, {like: Chrome Hound, name: Lawn Hound}, {like: Security Guard, name: Club Steward}]
    tactics: The lifeguards shove intruders toward the doors, and the hounds seize anyone who gets past.
twists:
  - title: What is in the water
    place: {name: The Assay Office, about: "The company's laboratory, where one sample of each day's rain is kept."}
    clue: Everyone who ever tested the rain at $place has been paid to move abroad.
    read: >-
      A thousand jars stand in order of date, each with a nail in it. In the newest, the nail is bright. As you walk back along the
      shelf the nails grow thinner, and in the jars from three years ago there is only a stain.
    text: >-
      The old free rain was poison from the factories, and the record's slum dwellers died at forty. The Canopy filters it, slowly,
      and $villain knows. Half of what is stored is clean by now. But the filters are paid for by selling water, and free rain
      would soon be foul again unless the chimneys are dealt with.
    checks:
      - {name: Work out which bladders are clean, skill: technology, pass: "The party can open just those, and has proof against the factories.", fail: "They can tell roughly. Some streets will have to be warned indoors."}
    secret: The rain on record was poisonous. The Canopy cleans it, and fewer children have died since it was built.
    hints:
      - Nobody under three has the rash that everyone older has.
      - The old umbrellas in the city are all lined with lead foil.
    ending: >-
      The sluices can be opened for good, or the Canopy kept and handed to the wards to run, with $ally in the chair. $agent wants
      the old rain back, poison and all, but can only check that it is falling.
    thread: The people of $timeline are living longer than the record allows, and in time the Society will count them.
  - title: The letter of advice
    place: {name: The First Stall, about: "A water seller's barrow, kept under glass in the company's lobby."}
    clue: The proprietor keeps the letter that started it all at $place, in a drawer of the old barrow.
    read: >-
      The barrow has a tin cup on a chain, and a child's stool. In its drawer is a letter, worn through at the folds, that explains
      how to buy the sky. The paper is grey, and watermarked with an hourglass.
    text: >-
      The Society caused this. $agent once gave a thirsty child some advice, out of pity and against every rule, and has been sent
      to put it right by superiors who do not know. The flood is aimed at the lower wards because the only witnesses live there, and
      it will take the lobby and the letter too.
    checks:
      - {name: Prove whose hand it is, skill: observation, pass: "It matches the agent's, down to a blot. No tribunal would doubt it.", fail: "It is surely the agent's, but the party will have to bluff."}
    secret: $agent began the whole divergence with one act of kindness, and the flood is meant to wash away the evidence.
    hints:
      - The Society's file on this timeline has been checked out to one officer for twenty years.
      - Old people in the lower wards remember a foreigner who bought a child's whole barrow of water, and sat talking.
    ending: >-
      The palm of $villain opens the sluices, and it begins to rain. The letter would finish $agent, who will disarm the mast in
      return for it. The party can hand it over, keep it as a hold, or send it to the Society.
    thread: $agent was kind once in $timeline, and the party knows it. There may have been other times.
finales:
  - title: The lake in the sky
    place: {name: The Upper Shore, about: "Jetties on top of the Canopy, beside three years of rain."}
    clue: Every night the proprietor's private lift goes up to $place, and stays until dawn.
    read: >-
      You climb out under stars, on the shore of a sea. It stretches for miles, perfectly still, with the glow of the city coming up
      through it. At the end of a jetty, a figure in a diving suit is measuring the depth with a stick.
    text: >-
      $villain says that it is nearly enough, and that one more year should do it. The palm lock for the sluices is on the last
      mooring post. When it is pressed, the sound of rain comes up from below.
    maps: [docks]
    foes: [{like: Security Guard, name: Water Bailiff}, {like: Wasp Drone, name: Skimmer Drone}]
    tactics: The proprietor holds the jetty and hoses anyone who lines up on it. The drones come in over the water.
  - title: The stopcock
    place: {name: The Mast House, about: "The pump hall at the foot of the pillar that holds up the roof."}
    clue: The proprietor has ordered the sluice controls at $place to be filled with concrete tonight.
    read: >-
      Pipes as wide as trains come down through the ceiling, groaning. A cement mixer is turning beside a small brass panel with the
      shape of a hand on it. Someone in a sloshing suit stands over the workers, sucking at a tube.
    text: >-
      $villain fears being tempted to let some go, and is removing the temptation. The workers drop their shovels when fighting
      starts. The Society's charges are taped to the mast in plain view, and the proprietor has taken them for company property.
    maps: [warehouse, laboratory]
    foes: [{like: Compliance Officer, name: Cloudright Enforcer}, {like: Ship's Engineer, name: Pump Engineer, abilities: [Burst main]}]
    tactics: The engineer bursts pipes to split the party, and the proprietor flinches at every drop that is spilt.
    goal: defeat-leader
clues:
  - The Canopy was built to hold one monsoon, and is holding three.
  - $villain was the only one of five children to live through the great drought.
  - The builders fitted sprinklers to the whole underside of the roof, and they have never been turned on.
handout:
  title: Your water bill explained
  text: >-
    Drinking, **12 a cup**. Washing, on application. Tears and sweat remain the property of Cloudright Utilities, and should be
    returned. *Customers are reminded that the creaking is normal.*
complications:
  - A Hero's canteen is valued at the price of a house, and word gets round.
  - A seam splits overhead, and drops a live carp and a ton of water on the party's hiding place.
  - A rain-making cult takes one Hero for its prophet, and begins drumming.
treasure:
  - {name: An armoured umbrella, about: "It turns acid, sparks and small bullets, and will slow one person's fall."}
  - {name: A dew flask, about: "Left open overnight in any air at all, it is full by morning."}
  - {name: The deed to a cloud, about: "Legally sound. The cloud follows the holder at a distance, in any world with a sky."}
