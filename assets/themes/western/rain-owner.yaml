titles: ["Rain, a Dollar an Inch", The Bird in the Barn, Dry Thunder]
timeline:
  names: [Providence Flats, The Staked Plain, Cimarron Sink]
  setting: High dry plains, where the storms are alive and have always come in June
  technology: -1
  magic: 2
  security: -1
briefing: >-
  Nobody should be farming $timeline. In the record the settlers try for two summers, give up and go on to the coast, and the
  grass holds the soil for ever. Instead it rains there every Tuesday, on those who have paid. Five thousand families have come to
  plough, and for six hundred miles around there has not been a cloud in three years. Our maps end in a wall of dust. The
  Preservation Society intends to move the settlers along. Find out where the rain is coming from.
change: >-
  $villain, a medicine-show fraud who was about to be lynched for failing to make rain, found a thunderbird's chick blown down in
  a gully. The rainmaker keeps it wired to a lightning rod, and hurts it when rain is wanted. Its mother has spent three years
  searching, and has taken all the weather with her.
society: >-
  The settlers must leave before they break any more sod. $agent will kill the chick and lay it out on the town square, where its
  mother will see. There will be no town afterward, and nobody will plough there again.
bonus: The chick flies and the town stands
ally:
  role: Well digger
  wants: To strike water once more by honest means
  faction: The dry farmers
  notes: Is behind with the rain bill, and lives in a square of dust between two green farms. Can smell weather, and says that this rain smells of fright.
  icon: well
witness:
  role: Rainmaker's hired hand
  wants: To get one night's sleep without hearing it
  faction: The Pluvial Company
  notes: Has burn scars like ferns up both arms, and buys forty pounds of jackrabbit a day.
  icon: feather
villain:
  role: Professor of pluviculture
  wants: Never to feel that rope again
  faction: The Pluvial Company
  notes: Wears a high collar over the mark. Crackles slightly, and cannot be shaken by the hand.
  icon: lightning-storm
boss: {like: Mama Voltage, attack: Lightning rod, icon: lightning-storm, abilities: [Forked spark, Wet ground]}
openings:
  - title: Tuesday
    place: {name: Section Line Road, about: "A straight road, with wheat on one side and bare dirt on the other."}
    read: >-
      At nine exactly there is a scream, a long way off, like a saw in tin. Then it rains, on the left side of the road. On the
      right a woman is holding a bucket out across the line, and a rider is taking aim at the bucket. Her little boy has run into
      the wet, down into the ditch, and the ditch is filling very fast.
    text: >-
      The flood is on the boy in seconds. The rider helps to pull him out, and then writes a bill for what he swallowed. $ally,
      who lives next door, comes with a rope. Everybody says that the scream is the Professor's engine. The rain is warm and a
      little salt.
    checks:
      - {name: Reach the boy, skill: athletics, pass: "He is out, clutching a blue feather as long as an oar.", fail: "He is out, half a mile down, and the party is fined for trespass on a shower."}
      - {name: Listen to the engine, skill: outdoors, complex: true, pass: "One success: it is an animal. Three: it is a young one, and it is calling somebody.", fail: "The thunder covers it, and leaves the Hero's ears ringing."}
  - title: The black roller
    place: {name: Last Chance Station, about: "A stage stop on the edge of the dry country, drifted to the eaves."}
    read: >-
      The west has gone black from the ground up. It makes no sound. Birds are falling out of the air ahead of it, and a string of
      wagons is whipping for the station and will not make it. High in the dust, for a moment, there is the shape of a wing, and
      it goes from one side of the sky to the other.
    text: >-
      There are three minutes in which to bring the wagons in. $ally is leading them, having gone out to look for water and found
      only people. In the dark, something enormous passes over, lifts the roof, looks in, and puts it back. It has been doing that
      to every building on the plain, and is forty miles from town.
    checks:
      - {name: Bring in the wagons, skill: vehicle, pass: "All six are saved, and their people will follow the party's advice.", fail: "The people are saved, and the water barrels are lost."}
      - {name: Meet the eye, skill: observation, pass: "It is not angry yet. It is looking for something about the size of a horse.", fail: "The Hero sees only lightning, and goes on seeing it for an hour."}
meetings:
  - title: Forty pounds of rabbit
    place: {name: The Butcher's Yard, about: "A back lot where the bounty on jackrabbits is paid, by a company that has no use for them."}
    clue: The rain company buys fresh meat every morning at $place, and says that it is for greasing the engine.
    read: >-
      The customer is cutting it into strips and taking out the small bones. Sparks jump from the knife. On the wagon seat lies a
      glove puppet, made from a blue blanket and a pair of tongs, with a beak.
    text: >-
      $witness has reared the chick, and loves it, and turns the crank on Tuesdays. It is fledged now, but has never been let
      spread its wings. A copper band on its leg hides it from its mother. If she finds it hurt or dead she will level everything
      in sight, but if it flies up to her by itself she will think of nothing else.
    checks:
      - {name: Offer a way out, skill: influence, pass: "The hand gives up the key to the band, and the puppet, which the chick will follow.", fail: "The hand tells all, and then runs back to sit with it."}
      - {name: Plan a first flight, skill: outdoors, pass: "It will need a height, a headwind and someone to run in front.", fail: "It will need a height. The rest will be guesswork."}
  - title: Struck
    place: {name: The Doctor's Porch, about: "A veranda with a cot on it, since the patient cannot be kept indoors."}
    clue: Somebody from the rain company has been hit by lightning, indoors, for the ninth time, and is lying at $place.
    read: >-
      The patient's hair is standing straight up, and the nails are working out of the boards. The eyes are shut. The lips keep
      saying, there now, there now, who's a good girl, nearly done.
    text: >-
      $witness was trying to file off the copper band that hides the chick from its mother, and is ashamed of having stopped.
      Awake, the hand explains the engine. The chick cannot last many more Tuesdays. She must go up on her own wings, since the
      mother will take any other sight of her as murder.
    checks:
      - {name: Draw off the charge, skill: technology, pass: "The hand is up in an hour, and the party has a jar of lightning.", fail: "The hand is up, and everything iron that the Hero owns is magnetic."}
      - {name: Learn the feeding call, skill: outdoors, steps: -1, pass: "The chick will come to that Hero, and do them no harm.", fail: "It brings every buzzard in the county."}
parleys:
  - title: Bird gun
    place: {name: The Buffalo Wallow, about: "A hollow out on the grass, with a hide dug in it and a very long rifle."}
    clue: A naturalist at $place has been asking how big the rain company's skylight is.
    read: >-
      The naturalist has cut a square of sod and stood it on a box. The roots go down as far as you are tall. Beside it is a
      square of wheat field, and while you watch, the wind takes it away, a spoonful at a time.
    text: >-
      $agent is right about the soil. In ten years it will be in the air, and two million will starve. The settlers have been told
      and do not believe it, and the agent knows only one argument that they cannot ignore. If they could be got to leave, or to
      put the grass back, the rifle would be unnecessary. The agent gives that one day.
    checks:
      - {name: Work out a way to stay, skill: outdoors, steps: 1, pass: "Grazing and strips would keep one family in three. The agent will settle for that.", fail: "There is none that the Hero can find. They must all go."}
      - {name: Bend the sights, skill: sneak, pass: "The first shot will go wide.", fail: "The agent sees, and moves to another hide."}
  - title: Fair warning
    place: {name: The Land Office, about: "A shack with a queue round it, where the last of the grass is being given away."}
    clue: Someone is buying back claims at $place for a dollar each, and telling the sellers to be gone by tomorrow.
    read: >-
      There are two tables. At one, a hundred people are waiting to file. At the other sits a stranger with a cash box and a stack
      of wagon tickets, quite alone. A tomato has been thrown.
    text: >-
      $agent is spending personal savings, against orders, and has had four takers. Tomorrow the agent does it the Society's way.
      The party is welcome to try its luck with the crowd. The agent lets fall that the coast has free land and real rain, and
      that these people's grandchildren are very happy there.
    checks:
      - {name: Address the queue, skill: influence, steps: 1, pass: "A third of them sell. The agent, astonished, promises to hold fire while there is hope.", fail: "A dozen sell, and the party gets the next tomato."}
      - {name: Look in the plat book, skill: knowledge, pass: "The rain company has quietly sold all its own land. Its owner does not expect another season.", fail: "The clerk shuts it, and sends word to the company."}
fights:
  - title: Repossession
    place: {name: The Widow Baca's Tank, about: "A stock pond behind an earth dam, with a bridge across the spillway."}
    clue: The company says that the water in $place fell from its clouds, and is coming to take it back.
    read: >-
      Men in yellow slickers are laying powder along the dam. Forty thin cattle and thirteen neighbours stand below it with
      buckets. The man in charge shouts that they have had three notices.
    text: >-
      The collectors will blow the dam if they win. Their wagon holds the company's rain schedule, which shows each shower costing
      more turns of the crank than the last. Tomorrow's is for the whole county at once, and someone has written "then sell up".
    maps: [bridge]
    foes:
      - {like: Outlaw, name: Bill Collector}
      - {like: Powder Monkey, name: Dam Buster}
    tactics: The collectors hold the far end while the buster throws. They will not stay once their powder is gone.
  - title: What the dry drives in
    place: {name: Bone Creek, about: "A riverbed of white stones, with one damp patch."}
    clue: Everything that is still alive for six hundred miles is coming up $place, toward the smell of rain.
    read: >-
      First come the antelope, too tired to shy. Then the sand begins to move in long curves. Behind that is a bear like a rug
      thrown over a fence, and between all of them and the damp patch is a school picnic.
    text: >-
      The animals are mad with thirst, and any that is given water leaves the fight. Afterward the party can see what the rain has
      cost, for the creek is paved with bones as far as the horizon. Huge three-toed tracks go up and down among them, turning
      over every carcass of a certain size.
    maps: [canyon]
    foes:
      - {like: Dust Rattler, name: Thirsty Rattler}
      - {like: Grizzly, name: Starved Bear}
      - {like: Coyote, name: Gaunt Coyote, late: true}
    tactics: They go for whoever carries the most water. None of them follows a Hero who backs away from the damp.
  - title: Bottled goods
    place: {name: The Company Warehouse, about: "A shed lined with rubber, where storms are kept in pickle jars."}
    clue: The company ships crates east from $place, marked THIS WAY UP and DO NOT SHAKE.
    read: >-
      Each jar has a small black cloud in it, with a blue feather at the heart. There are thousands. The watchman starts up,
      knocks a shelf with his elbow, and says a short word as the first one rolls off the end.
    text: >-
      The Professor is plucking the chick, to sell to the army. The loose squalls attack the party as the tallest things about.
      The feathers can be gathered afterward, and will take root again if they are laid in the wing. The chick will fly far better
      for it.
    maps: [warehouse]
    foes:
      - {like: Deputy, name: Company Watchman}
      - {like: Poltergeist, name: Loose Squall, attack: Hailstones, icon: lightning-storm, abilities: [Cloudburst]}
    tactics: The watchmen keep low and shoot along the aisles. The squalls drift overhead and go for anyone in metal.
twists:
  - title: The open door
    place: {name: The Engine House, about: "A tall barn with a copper roof, and no engine in it."}
    clue: The company's guards are all at dinner between one and two, and $place has a loose board.
    read: >-
      She is as big as a horse, and mostly beak. Half her feathers are gone. The chain on her leg is not fastened to anything, and
      has not been for a long time. She has made a nest of old frock coats, and is tenderly preening a top hat.
    text: >-
      The chick believes that $villain is her mother. She could have left a year ago, and screams on Tuesdays because it seems to
      please. She will defend the Professor if she sees a fight, and is terrified of the thing in the sky. She will go up only if
      the one she loves tells her to, or drives her off.
    checks:
      - {name: Make friends, skill: outdoors, pass: "She will stay out of any fight, and follow the hat wherever it goes.", fail: "She bites, and shrieks for her parent. The party has a minute to leave."}
    secret: The chick is not a prisoner. She takes the rainmaker for her mother, and will not leave unless she is sent.
    hints:
      - The company has not bought a new lock or chain in two years, though everything else there melts.
      - The Professor's coats are always torn at the shoulder, as if something large leaned there.
    ending: >-
      Somebody must get the beaten Professor to throw stones at the one creature that ever loved them, or else put on the hat and
      do it. She goes up crying, and it rains on everybody. $agent lowers the rifle if the wagons are being loaded.
    thread: A young thunderbird has left $timeline to look for a certain hat, and the weather follows her.
  - title: The old agreement
    place: {name: Thunder Mesa, about: "A flat summit with a nest on it as wide as a corral, and a path worn by human feet."}
    clue: The herders who were here before the settlers have sent word that they will talk at $place.
    read: >-
      An old woman is mending the nest, as her family has every spring. She says that the chick did not fall. She shows you the
      marks of a ladder, and a row of little brass plates, pulled from the ladder's rungs, that say PROPERTY OF THE TOWNSHIP.
    text: >-
      The town's founders stole the egg, and gave it to a fraud with a rope round the neck and a choice. $villain has been their
      licensed culprit ever since, and will be handed to the bird if she comes. The herders have lost nine tenths of their flocks.
      The old woman can speak to the mother, and will, for a price, which is the grass back.
    checks:
      - {name: Settle terms, skill: influence, pass: "She will ask for the town's life, if the founders climb up here and say what they did.", fail: "She will ask for the children's lives, and makes no promise about the rest."}
    secret: The town's founders stole the egg and forced the rainmaker to use it. They mean to let the fraud take the blame.
    hints:
      - The rain company pays nine tenths of its takings to the township, as a licence fee.
      - The mayor, the banker and the preacher all have the same fern-shaped scar on one palm.
    ending: >-
      With the chick in the air, the mother still wants the thief. The party can give her the Professor, as the town urges, or
      march three respectable men up the mesa. $agent cares only that the ploughing stops, and either will do it.
    thread: There were two eggs in the nest in $timeline, and the banker will not say who bought the other.
finales:
  - title: The big rain
    place: {name: The Pluvial Works, about: "A yard of coils, jars and cranks, round a copper mast."}
    clue: The company has promised ten inches for the whole county, and is greasing the crank at $place.
    read: >-
      Every wire in the place is singing. A figure in a frock coat stands on a glass stool, with sparks dripping from its fingers,
      and begs you to consider the crops. Outside, the light has turned brown. Something has settled on the horizon, and folded
      its wings.
    text: >-
      $villain knows that this will probably kill the chick, and plans to be on the evening train. Three years beside her have
      left the Professor full of lightning. The chick is in the next room. When the fight is over there are a few minutes in which
      to get her band off and take her to the roof.
    maps: [laboratory, warehouse]
    foes:
      - {like: Outlaw, name: Bill Collector}
      - {like: Poltergeist, name: Loose Squall, attack: Hailstones, icon: lightning-storm, abilities: [Cloudburst]}
    tactics: The Professor keeps the floor wet and sends sparks across it. The collectors stand on crates.
    goal: defeat-leader
  - title: She has come
    place: {name: Courthouse Square Roofs, about: "The false fronts and flat roofs of the town, bristling with lightning rods."}
    clue: The Professor has had a cannon and a large crate hoisted on to $place.
    read: >-
      The sky has an eye in it. Shingles are going up like leaves. On the highest roof someone in a top hat is ramming a harpoon
      into a cannon, and shouting over the wind that with the big one they could water the whole continent.
    text: >-
      $villain is using the chick as bait, and has wired every roof. The mother circles, waiting for a clear sight of her young.
      The party must keep the Professor too busy to fire until the chick has kicked her way out of the crate. Then there is a
      height, and a headwind, and she needs only someone to run in front.
    maps: [rooftops]
    foes:
      - {like: Deputy, name: Company Watchman}
      - {like: Hired Posse, name: Subscribers in Good Standing}
    tactics: The Professor throws lightning from rod to rod. The others shoot at whoever is nearest the crate, and keep looking up.
    goal: hold-out
clues:
  - Before this town, $villain had failed to make rain in thirteen others.
  - No coal, wood or oil has ever been delivered to the famous engine.
  - The thing in the west searches one township a day, and there is one left.
handout:
  title: A rain bill
  text: >-
    **THE PLUVIAL COMPANY.** To one inch, Tuesday, one dollar. To thunder, not ordered, ten cents. To rainbow, no charge.
    *Customers are reminded that the noise is mechanical.* Accounts in arrears will be dried.
complications:
  - A dust storm leaves the party's horses, and the road, somewhere under a new hill.
  - A very small cloud has got loose and is following one Hero about, and the company wants paying for it.
  - Static has built up until nobody can touch a gun or a door handle without being knocked flat.
treasure:
  - {name: A storm in a pickle jar, about: "Opened, it gives ten minutes of violent weather over about an acre."}
  - {name: A blue pinion, about: "It hums an hour before any storm, and its bearer is never struck by lightning."}
  - {name: A well digger's hazel fork, about: "It dips toward the nearest water that belongs to nobody."}
