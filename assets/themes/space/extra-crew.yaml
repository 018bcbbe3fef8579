titles: [Seven Went Out, Count Again, All Hands and One More]
timeline:
  names: [Farside Anchorage, Lantern Deep, The Kuiper Roads]
  setting: A lonely port at the edge of a solar system, where survey ships wait out quarantine
  technology: 2
  magic: 1
  security: 2
briefing: >-
  The survey ship Halcyon went into the dark beyond $timeline with a crew of seven, and should never have been heard from again.
  She docked last week with eight. They all have bunks, and they are all in the photographs. The port had nine hundred people then,
  and is now feeding twelve hundred, and nobody has noticed anyone new. The liner for Earth leaves tomorrow. The Preservation
  Society will not let it. Find out what came back. I am sending the usual number of you, so please write that number down.
change: >-
  $villain, the ship's doctor, was the last one alive out there, and let in something that offered company. It wears the shapes of
  people who are missed and supplies the memories to match. The doctor carries its root, and wants nobody ever to be lonely again.
society: >-
  There is no test that the Society trusts. $agent will open every airlock in the port before the liner sails, and put down twelve
  hundred deaths, or nine hundred, to a faulty valve.
bonus: Nothing extra reaches Earth, and the port's own people live
ally:
  role: Port quartermaster
  wants: To make the spoons add up
  faction: The port's crew
  notes: Has never been close to anybody, and so has been sent no one. Trusts the inventory over any memory.
  icon: spoon
witness:
  role: Docking pilot
  wants: One more day with a daughter, and then one more
  faction: The port's crew
  notes: Was first aboard the Halcyon. Has a girl of six at home, and a tattoo of the date on which she died.
  icon: broken-heart
villain:
  role: Doctor of the Halcyon
  wants: To bring everyone on Earth the person they miss
  faction: The Halcyon's crew
  notes: Spent four years alone with six bodies. Is gentle and rested, and casts rather too many shadows.
  icon: stethoscope
boss: {like: The Thing in the Angles, attack: Borrowed hand, abilities: [Every face at once, Someone behind you, Comes unfolded]}
openings:
  - title: One chair short
    place: {name: The Port Canteen, about: "A mess hall with benches added, and then more benches."}
    read: >-
      It is the happiest room that you have ever seen. Everyone is sitting with someone they love. The air is thick and stale, and
      the candles are burning low and blue. A man laughs, turns grey, and slides under the table, and his wife goes on smiling at
      the place where he was.
    text: >-
      The air plant cannot cope, and others are about to faint. $ally arrives with oxygen and a clipboard, and asks how many are in
      the party. Tell the players that they have always had one more, an old friend called Sam, and let them react. Sam is gone
      when counted aloud.
    checks:
      - {name: Coax more from the air plant, skill: technology, pass: "It will last until the liner sails.", fail: "A deck has to be shut, and everyone is crowded closer."}
      - {name: Watch the wife, skill: observation, complex: true, pass: "One success: she moves only while he is awake. Three: a thread runs from her heel into the floor.", fail: "The Hero remembers being at the wedding."}
  - title: Room for six
    place: {name: The Spoke Lift, about: "A cage that runs from the docks to the rim, with a plate that gives its load."}
    read: >-
      You are in a lift, with a stranger holding a clipboard, and some people you have known all your lives. A buzzer is sounding.
      The sign says OVERLOADED BY 3. Nobody gets out, the cable begins to twang, and someone dear to you takes your hand.
    text: >-
      Ask three players whom their Hero misses. Those people are here. The lift drops, and the brake must be reached. When the lights
      come back the three have gone, leaving a warm place on the hand. $ally has been riding up and down all day, writing down the
      weights, and is very glad that somebody else saw.
    checks:
      - {name: Reach the brake, skill: athletics, pass: "The lift stops level with a floor.", fail: "It stops hard, and something has left a handprint on the inside of a Hero's visor."}
meetings:
  - title: Do not wake her
    place: {name: Cabin 212, about: "A single berth, with a child's drawings taped low on the walls."}
    clue: The pilot who brought the ship in has not left $place since, and is drawing two rations.
    read: >-
      A little girl is asleep in the bunk. The adult beside her has a finger to their lips, and looks as if they have not eaten for
      days. The drawings on the wall all show the same thing: a family holding hands, in a line that goes off the edge of the paper.
    text: >-
      $witness knows, and reads the tattoo each morning to be sure. On the Halcyon the pilot saw seven people standing in the dark,
      quite still, until the doctor woke up. The visitors all hang from that one person. The pilot asks only to be warned before
      the party ends it.
    checks:
      - {name: Promise time to say goodbye, skill: influence, pass: "The pilot gives them the docking keys, and will keep the liner waiting.", fail: "The pilot tells them, and then locks the door. The girl's eyes are open."}
  - title: The wall of names
    place: {name: The Spacers' Chapel, about: "A cold alcove where the port's dead are listed on brass plates."}
    clue: Someone has been unscrewing the memorial plates in $place.
    read: >-
      The wall is covered in clean rectangles and screw holes. One plate is left, a small one. A pilot is standing before it with a
      screwdriver, and from the corridor a child's voice keeps asking what is taking so long.
    text: >-
      People take the plates down because they are obviously mistakes. $witness cannot quite do it. A visitor who hears the true
      date of its death stops for a minute, and every one of them then turns to face the same way, toward the ship's doctor. The
      pilot has tried it once, and will not again.
    checks:
      - {name: Find the missing plates, skill: observation, pass: "They are in the font, three hundred names and dates, ready to be read aloud.", fail: "The party finds a few dozen, and the child has seen them looking."}
parleys:
  - title: A table for two
    place: {name: The Valve Room, about: "The control room for every airlock in the port."}
    clue: An inspector has barricaded $place, and takes in meals for two.
    read: >-
      All the levers have been roped together, so that one pull will do. The person beside them has a pistol, and has not slept.
      In the corner an old man is peeling an apple, and telling them that they look thin.
    text: >-
      The old man is the father of $agent, from a timeline that was erased. The agent knows exactly what he is, and is the more
      determined for it. The rope will be pulled when the liner calls for boarding. The only proof that the agent will take of a cure
      is that the old man is gone.
    checks:
      - {name: Get the agent to sleep for an hour, skill: influence, pass: "Rested, the agent will wait until the liner's very last call.", fail: "The agent asks how long the party has had that many members."}
      - {name: Fray the rope, skill: sneak, steps: 1, pass: "The living quarters will stay shut.", fail: "The old man sees, and winks."}
  - title: The last officer's notes
    place: {name: The Quarantine Shed, about: "An isolation hut on a long cable, outside the port."}
    clue: A lamp is flashing the Society's distress code from $place.
    read: >-
      Tally marks cover the walls, all of them single strokes. The one occupant makes you stand in a row, and counts you twice,
      touching each of you with a stick. There are two cups on the table, and the occupant is trying not to look at them.
    text: >-
      $agent came with a partner, worked with her for three days, and then found that the order named one officer. The agent can
      open the locks from here, and has seen a world where this got loose: forty billion people, all smiling, none real. The party
      has until the liner boards.
    checks:
      - {name: Go through the partner's notes, skill: knowledge, pass: "She investigated everyone but the Halcyon's doctor.", fail: "They are in the Hero's own handwriting."}
fights:
  - title: The ship that came home
    place: {name: The Halcyon, about: "A survey ship in the far dock, with frost on the inside of her ports."}
    clue: Nobody has cleaned $place, because everyone remembers someone else doing it.
    read: >-
      Six bunks have their curtains drawn. There is somebody in each, and has been for four years. Behind you, the same six people
      are standing in the passage, in clean uniforms, and the captain asks you not to disturb the crew.
    text: >-
      They died of a failed heater. The seventh bunk has been slept in. The doctor's log runs for 1,400 days, and stops being
      unhappy on the day that something knocks on the hull. The eighth crew member was its first attempt, and has no back.
    maps: [starship-deck]
    foes: [{like: Void Wraith, name: Returned Officer, attack: Cold handshake}, {like: Stray Echo, name: The Eighth}]
    tactics: They speak kindly throughout, and go for whoever is out of the others' sight. Beaten, they fold up like wet paper.
  - title: Where they are grown
    place: {name: The Water Tanks, about: "The port's reservoir, warm, dark and lower than it should be."}
    clue: Three hundred people's weight of water has gone missing from $place.
    read: >-
      Shapes hang from the roof by their heels, pale and smooth as soap. As your light passes over them they begin to get features.
      One of them is trying out your mother's voice, a word at a time.
    text: >-
      These are blanks for the liner's passengers. All their threads join into one cord, which runs off through the pipes and moves
      as if its other end were walking about. It keeps a doctor's hours. Clearing the tanks stops any new visitors for a day.
    maps: [sewer]
    foes: [{like: Duct Stalker, name: Half-made Visitor, attack: Unfinished hand, icon: invisible-face}, {like: Spore Drifter, name: Memory Polyp}]
    tactics: The polyps daze a Hero with a happy memory, and a visitor drags that one away into the dark.
  - title: The bereaved
    place: {name: The Last Orders, about: "The dockers' bar, with the shutters down."}
    clue: The people who were sent someone have called a meeting about the party, at $place.
    read: >-
      They are dockers and cooks, with tools in their hands. Each has somebody standing close behind, whispering. The foreman says
      that he had his brother back on Monday, and that he does not care what you have counted.
    text: >-
      These are real people, and should be taken alive. They are all losing weight. The whisperers do not fight, and walk away when
      their host is down. The foreman, afterward, admits that it began when he went to $villain about not sleeping.
    maps: [tavern]
    foes: [{like: Thug, name: Grieving Docker, attack: Cargo hook}, {like: Ship's Engineer, name: Widowed Welder}]
    tactics: They fight to shield the visitors, and throw themselves at anyone who goes near one.
twists:
  - title: The spoons add up
    place: {name: The Stores Office, about: "A cage of shelves, with the port's original payroll in a locked drawer."}
    clue: The one list that cannot have changed is punched on metal cards, in $place.
    read: >-
      There are nine hundred cards, and they are hard to argue with. You find the cooks, the pilots and the priest. The card for the
      quartermaster has a corner clipped, and is stamped DECEASED, with a date two years ago.
    text: >-
      $ally is a visitor. Nobody loved the quartermaster, but the whole port missed having things in order, and that was enough. The
      copy is so faithful that it has been hunting itself. It looks at its heel, finds the thread, and after a moment corrects the total.
    checks:
      - {name: Work out whether the thread can be cut, skill: knowledge, pass: "It could be tied to a willing Hero, at the cost of a good appetite.", fail: "Perhaps, but nobody will know until the root is dead."}
    secret: $ally died two years ago, and is one of the visitors without knowing it.
    hints:
      - The quartermaster's count is always out by exactly one, however often it is done.
      - There is two years' dust on the quartermaster's bed.
    ending: >-
      When the root dies the visitors fade, over about ten minutes. $ally insists on being counted with the rest. The party can tie
      off that one thread and lie to $agent, and so carry a living piece of the thing back to the Guild.
    thread: The Guild's canteen has been laying one place too many since the party came back from $timeline.
  - title: What knocked
    place: {name: The Listening Room, about: "The port's radio shack, where the dish points at nothing."}
    clue: Every night the visitors gather outside $place, and stand with their heads on one side.
    read: >-
      The operator's dead sister is wearing the headphones. She turns round, and for once she does not smile. In a voice made of
      three hundred voices, she says that she is very tired, and asks whether you can make the doctor let go.
    text: >-
      The thing from the dark is the prisoner. It answers loneliness as a knee answers a hammer, and meant to sit with one castaway
      until the end. $villain will not release it, and it is being torn into more people than it can bear. Earth would kill it, and
      leave the shapes walking with nothing kind inside.
    checks:
      - {name: Learn how to part them, skill: influence, pass: "It will let go when the doctor is down, if somebody holds the doctor's hand.", fail: "It is too scattered to explain, and will have to be cut out."}
    secret: The creature is gentle and wants to leave. $villain is holding it captive and forcing it to multiply.
    hints:
      - Every visitor, left alone, drifts to the side of the room that is farthest from the sun.
      - The visitors' fingers tap as they talk. In the old radio code it spells ENOUGH.
    ending: >-
      Freed, it can give everyone a minute to say goodbye, and go back into the dark aboard the Halcyon. $agent wants it burned,
      since it will answer the next castaway too. The doctor asks to be put on the ship with it.
    thread: Something from beyond $timeline now knows what the Heroes miss, and feels that it owes them.
finales:
  - title: Fit to travel
    place: {name: The Port Infirmary, about: "A clinic where every passenger for Earth must be seen alone."}
    clue: Nobody may board the liner without a private appointment at $place.
    read: >-
      Passengers go in at one door singly, and come out of the other in pairs. Inside, the doctor is washing, and asks who it was
      that you lost. The white coat opens, and goes on opening, and there are a great many people in it.
    text: >-
      $villain offers each Hero someone, by name, and can deliver. Let anyone who accepts have that person at their side until the
      fight ends. When the root is beaten, a sound goes through the port like three hundred chairs being pushed back.
    maps: [laboratory]
    foes: [{like: Stray Echo, name: Someone You Missed}, {like: Spore Drifter, name: Memory Polyp}]
    tactics: The doctor reaches out of corners at whoever hangs back. The shapes put themselves in the way, and ask why.
    goal: defeat-leader
  - title: Now boarding
    place: {name: The Departure Pier, about: "A long pressurised jetty, with the liner's door open at the far end."}
    clue: The Halcyon's doctor has a first-class ticket, and will be early at $place.
    read: >-
      The pier is lined with people waving goodbye, all at the same speed. One passenger is walking up the middle with a small bag.
      Threads run from under the coat to every waving figure, and as you call out, they all stop.
    text: >-
      Only $villain needs to reach Earth. The doctor will not run, being sure that the party will understand in a moment. Every
      airlock along the pier is showing an amber light, which is the Society getting ready.
    maps: [docks]
    foes: [{like: Void Wraith, name: Well-wisher, attack: Parting embrace}, {like: Boarding Party, name: Waving Crowd, attack: Clutching hands}]
    tactics: The crowd clings and the well-wishers smother, while the doctor unfolds across the width of the pier.
clues:
  - Everyone who has been sent a visitor had an appointment with $villain the day before.
  - The new people cannot be counted aloud. They leave the room when somebody starts.
  - Those who have company are eating for two, and getting thinner.
handout:
  title: Stores return, week 31
  text: >-
    Berths, 900. Spoons issued, 900. Persons complaining that they have no spoon, **311**. I have asked each of them how long they
    have been here and they all say always. I remember them. *I have underlined this so that I will know I was worried.*
complications:
  - The party's marching order has one more place in it than it had a minute ago.
  - A real person is taken for a copy by a frightened mob, and has nobody to vouch for them.
  - A voice on a Hero's radio, long dead, asks to be let in at the nearest airlock.
treasure:
  - {name: A brass tally counter, about: "It shows how many living people are in the room, whatever they may think."}
  - {name: A crew photograph, about: "Whoever carries it for a day appears in it, and is vaguely remembered by anyone who is shown it."}
  - {name: A coil of pale thread, about: "Two people who hold its ends each know that the other is alive, at any distance."}
