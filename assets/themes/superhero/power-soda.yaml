titles: [Everybody Can Fly, A Hero in Every Can, Shake Well]
timeline:
  names: [Zenith Falls, Fizzington, Sparkle Bay]
  setting: A city where superpowers come in six flavours, from any corner shop
  technology: 1
  magic: 1
  security: 0
briefing: >-
  There ought to be five people with superpowers in $timeline. At the last count there were two million. It comes in a can, it is
  called Kapow, and it lasts an hour. The real five have not been seen since it went on sale. Tomorrow a new flavour is to be given
  away at the parade, and that one does not wear off. The Preservation Society has an antidote and poor timing. Find the five, and
  get this city's feet on the ground before it does.
change: >-
  $villain was for twenty years the powerless member of the Mighty Five-and-a-Half, and answered the telephone. Now the five are
  in a cellar being tapped like maple trees, so that nobody need ever be the half again.
society: >-
  $agent will seed the clouds with an antidote at noon, when the parade is at its height. So will three hundred thousand people be,
  at about two thousand feet.
bonus: The five are freed, and nobody falls
ally:
  role: Firefighter who is allergic to the stuff
  wants: One shift without having to rescue a rescuer
  faction: The fire brigade
  notes: The last person in town who can use a ladder. Has a map of where people come down when the hour is up.
  icon: fire-axe
witness:
  role: Flavour chemist
  wants: To know what the secret ingredient is, and then not to know
  faction: The Kapow Company
  notes: Only adds the cherry. Has noticed that the syrup arrives warm, and has a blood group.
  icon: fizzing-flask
villain:
  role: President of the Kapow Company
  wants: A world in which nobody is left to mind the telephone
  faction: The Kapow Company
  notes: Drinks all six flavours at once, and has outgrown three suits this week. Still knows the team's sandwich orders.
  icon: soda-can
boss: {like: Gorilla Magnate, attack: Super-sized fist, icon: soda-can, abilities: [Flung vending machine, Sonic burp, Family size]}
openings:
  - title: The hour is up
    place: {name: Commuter Gap, about: "A stretch of sky between the suburbs and the offices, with nets under part of it."}
    read: >-
      The morning sky is full of people in suits, flying to work. One of them checks a watch, shakes an empty can, and drops. Six
      others swoop to save him, collide, and drop too. On the pavement, one firefighter is dragging a mattress.
    text: >-
      There are seven to catch. $ally does this forty times a day, and is glad of people who can be useful without a drink. The
      firefighter used to work alongside the five, and says that Blue Raspberry flies exactly as Skylark did, with the same pull to the left.
    checks:
      - {name: Catch the commuters, skill: athletics, pass: "All seven are down safely, and one works for the company and leaves a pass.", fail: "An awning takes the last two, and its owner has heat vision and a temper."}
      - {name: Analyse the dregs, skill: technology, complex: true, pass: "One success: it is not synthetic. Three: the donor is alive, and anaemic.", fail: "The Hero hovers an inch up for the next hour."}
  - title: Too many heroes
    place: {name: Pickle Street, about: "A row of shops, in which one chip pan has caught fire."}
    read: >-
      It was a small fire until the help came. Now one passer-by is blowing on it, at gale force, another has frozen the fire engine,
      and a third has picked up the building and is looking for somewhere to put it. There are faces at the upstairs windows.
    text: >-
      The man with the building has two minutes left on his can. $ally is trying to be heard. When it is back on its foundations,
      the firefighter shows the party a signal watch that belonged to one of the five. It has been bleeping for help for six months,
      and everyone else is too busy being heroic.
    checks:
      - {name: Take charge of the helpers, skill: influence, pass: "They set it down gently, and will turn out again if the party calls.", fail: "It goes back facing the wrong way, and everyone flies off pleased."}
meetings:
  - title: Natural flavourings
    place: {name: The Tasting Kitchen, about: "A laboratory with a padded ceiling."}
    clue: Somebody at $place has been sending samples of Kapow to a hospital, under a false name.
    read: >-
      Five pipes come up through the floor, each a different colour, and each throbbing slightly. A sixth is labelled SUGAR. The
      chemist has put a blanket round one of the pipes, and looks embarrassed to be caught at it.
    text: >-
      The green pipe shivers. $witness has worked out why, and that the permanent flavour will take all that the five have left.
      The chemist can make a flat batch that lets a flyer down gently over ten minutes, if someone will get it into the parade's
      supply. The cellar opens only to the president.
    checks:
      - {name: Help brew the flat batch, skill: technology, pass: "There is enough for the whole parade.", fail: "There is enough for the children."}
      - {name: Tap a message on the pipes, skill: knowledge, pass: "Someone taps back, 'Go easy on our friend.'", fail: "Someone taps back, too faintly to follow."}
  - title: Side effects
    place: {name: The Kapow Helpline, about: "A call centre where one person is still answering."}
    clue: People who drink a lot of Kapow are having each other's dreams, and are told to ring $place.
    read: >-
      Every telephone is ringing. The walls are covered with callers' drawings, and all show the same cellar, from five slightly
      different angles. Somebody in a lab coat is fitting them together with tape.
    text: >-
      $witness came down to find out what the complaints were about. The drinkers are seeing through the eyes of the five. In every
      picture the same visitor sits on a crate, reading them the newspaper. The chemist has a recipe for a flat batch, which would
      bring flyers down slowly, and no way to get it to the parade.
    checks:
      - {name: Piece the drawings together, skill: observation, pass: "The visitor is the company's president, and wears the key.", fail: "The face is always just off the paper, but the cellar is clearly the company's."}
parleys:
  - title: A chance of showers
    place: {name: The Airship Shed, about: "A hangar with a grey blimp in it, and sacks of white powder."}
    clue: A blimp with no advertisement on it has been entered for the parade, from $place.
    read: >-
      A pigeon with laser eyes lands on an open sack, blinks, and is just a pigeon. The pilot makes a note. On the wall is a map of
      the parade route, with the ground beneath it shaded red.
    text: >-
      $agent must catch everyone at once, before they drink the permanent kind, and noon is the only time when they will all be
      outdoors. The record is of a city that looks up at its heroes. If the free cans are not handed out, the powder can go in the
      reservoir at night instead.
    checks:
      - {name: Ask for a warning siren, skill: influence, pass: "The flyers will get two minutes.", fail: "The agent says that they would only go higher."}
      - {name: Fill a pocket with powder, skill: sneak, pass: "One handful will shrink any drinker for a moment.", fail: "The Hero sneezes, and is shown out."}
  - title: Just the one can
    place: {name: The Top of the Radio Mast, about: "The highest point in the city, littered with ring pulls."}
    clue: Someone in a Society coat has been seen doing loops around $place.
    read: >-
      A figure comes out of a cloud with both arms spread, whooping, sees you, and lands. It straightens its tie. It says that one
      has to understand a problem before correcting it, and hiccups.
    text: >-
      $agent has never been so happy, and takes that as proof of the danger. In every timeline where all can do anything, someone
      has a bad day and cracks the planet. The antidote falls at noon unless the permanent flavour is destroyed first. The agent
      would not like this flight to be mentioned in anyone's report.
    checks:
      - {name: Mention the report, skill: influence, pass: "The agent will begin at the edge of town, which gives a quarter of an hour.", fail: "The agent resolves to confess, and is the stiffer for it."}
fights:
  - title: The free samples
    place: {name: The Bottling Depot, about: "A warehouse of gold cans, under guard until the parade."}
    clue: The first lorryload of the new flavour is locked in $place.
    read: >-
      Gold cans are stacked to the roof, humming. The night staff have been helping themselves to the ordinary kind. One is on fire,
      comfortably, and another is using a fork-lift truck as a hat.
    text: >-
      Only the top layer is full. The rest wait for a last pressing, ordered by $villain for the morning of the parade, with five
      wreaths on the same docket. Whatever the party puts in these cans is what the city will drink.
    maps: [warehouse]
    foes: [{like: Hot Streak, name: Chilli Drinker}, {like: Wrecking Belle, name: Cola Drinker, attack: Fork-lift truck}]
    tactics: They have great power and no training, and get in each other's way. Each stops to drink when hurt.
  - title: The old headquarters
    place: {name: The Hall of the Five, about: "A heroes' mansion with five thrones and a stool."}
    clue: Nobody has searched $place, because its defences are still on.
    read: >-
      Five mugs stand on the round table, with mould in them, and five chairs have fallen over backward. A banner says HAPPY
      RETIREMENT, with the name spelled wrong. A panel slides open, and the training robots wish you a good workout.
    text: >-
      The five were drugged at a leaving party that they gave for their assistant, who had not asked to leave. The card is made out,
      nearly, to $villain. In the hall cupboard is a net big enough to catch a falling airliner.
    maps: [mansion]
    foes: [{like: Understudy, name: Sparring Robot, icon: vintage-robot}, {like: Sentry Turret, name: Practice Cannon}]
    tactics: The robots copy whatever the party does, and offer tips. The cannon is still set for someone bulletproof.
  - title: Home brew
    place: {name: The Cannery Outfall, about: "A riverside drain where the factory's rinsings come out, fizzing."}
    clue: Something has been drinking the factory's waste at $place, and has been seen to lift a barge.
    read: >-
      The water is six colours. A rat goes by at the speed of sound. On the bank, bootleggers are filling bottles, and their best
      customer, who has tried all the flavours together, is getting slowly to what are probably its feet.
    text: >-
      This is what a mixed dose does in the end, and it wears off when he is knocked out. He was the company's first tester, and
      says that the president takes twice as much. The drain is an unguarded way into the works.
    maps: [sewer, docks]
    foes: [{like: Lab Accident, name: Mixed Drinker}, {like: Getaway Kid, name: Lime Bootlegger}]
    tactics: The big one hits whatever is brightest. The bootleggers dart in to steal things while it does.
twists:
  - title: Five volunteers
    place: {name: The Syrup Cellar Grating, about: "A vent in the company car park, from which comes the sound of a card game."}
    clue: Five pizzas a night are left beside $place.
    read: >-
      Through the bars you can see five famous people in dressing gowns, with tubes in their arms, playing rummy. They are thin and
      grey, and they look ten years younger. One glances up and says, "Oh no. Is it a rescue?"
    text: >-
      They woke from the drug, thought it over, and stayed. It is their first rest in twenty years, and they kept the signal going
      only because nobody knows how to turn it off. They believe that tomorrow's pressing will leave them ordinary. $villain has
      been told by the doctors that it will kill them, and has decided that the doctors are wrong.
    checks:
      - {name: Convince the five of the danger, skill: knowledge, pass: "They will pull out the tubes and help, for one last day.", fail: "They trust their old friend, and will have to be saved against their will."}
    secret: The five are willing prisoners, glad of the rest. They do not know that the last pressing will kill them.
    hints:
      - The strongest person in the world is supposedly being held by an ordinary cellar door.
      - The company has been ordering jigsaws, and five pairs of slippers.
    ending: >-
      The five do not want their jobs back. A pint a week each would supply a few dozen trained people, such as the crew of $ally,
      for ever. $agent wants five capes in the sky, and has not said who must be in them.
    thread: Five retired superheroes from $timeline have asked the Guild to find them somewhere quiet, and trouble follows them.
  - title: The original recipe
    place: {name: The Team Doctor's Surgery, about: "A shuttered practice with six files in its safe."}
    clue: There were five heroes, but their doctor kept six sets of notes at $place.
    read: >-
      Five of the files are thin, and say that the patient is perfectly normal. The sixth fills a drawer. On top is a note signed by
      all five, which reads, "Agreed that it would only upset the kid to know."
    text: >-
      The five never had powers of their own. $villain gives them off, without knowing it, to anyone held dear, and the five kept
      their assistant close and humble for twenty years. The syrup works only because the president still loves them. It will stop
      dead, in mid-air, at the moment when that ends.
    checks:
      - {name: Understand the file, skill: knowledge, pass: "The party sees the danger of telling it too soon, and that the gift could be given to anyone.", fail: "They grasp whose the power is, and that the news had better wait until everyone has landed."}
    secret: All the powers come from $villain, who does not know it. The five knew, and kept their assistant down.
    hints:
      - The five always lost their fights during the fortnight of their assistant's holiday.
      - The company's office cat can fly, and has never touched a drop.
    ending: >-
      Once the sky is empty, the party can tell $villain the truth, and the five will be ordinary by teatime. The record needs them
      flying for thirty more years, and $agent suggests that the assistant be sent back to the telephone, none the wiser.
    thread: Whoever $villain grows fond of gets superpowers, and several people have started sending flowers.
finales:
  - title: The last pressing
    place: {name: The Kapow Works, about: "A hall of copper vats over a locked cellar, with a visitors' gallery."}
    clue: The president will start the final batch in person, at $place.
    read: >-
      A jingle is playing. Beside a golden lever stands someone nine feet tall, in the remains of a suit, finishing a six-pack without
      opening the cans. They offer you one, and say that you have no idea how it feels to be picked.
    text: >-
      $villain truly wants the party to have powers too, and is hurt by a refusal. The cellar key is on a ribbon that has sunk into
      the president's neck. It comes loose as the drink wears off, leaving a small person in a very large collar.
    maps: [laboratory]
    foes: [{like: Mad Scientist, name: Product Developer, abilities: [Syrup bomb, Trial flavour]}, {like: Matching Henchman, name: Can Mascots, icon: soda-can}]
    tactics: The president charges whoever looks most like a born hero. The mascots cannot see well, and fire at noises.
    goal: defeat-leader
  - title: The big parade
    place: {name: Ticker Tape Boulevard, about: "The parade route, with the crowd stacked forty deep, upward."}
    clue: The president will ride the last float down $place, with the switch for the final pressing.
    read: >-
      The sky is so full of people that the street is in shade. Down it comes a float shaped like a can, and on top, a giant in a
      sash is holding up a gold button. A small grey blimp is nosing in above the crowd.
    text: >-
      The button drains the five and fills every dispenser on the route. $villain is making a speech first, and has waited twenty
      years to. The crowd takes the fight for part of the show. The float's microphone reaches everyone, and could ask them to land.
    maps: [street]
    foes: [{like: Hot Streak, name: Brand Ambassador}, {like: Doom Troopers, name: Flying Majorettes, attack: Batons}]
    tactics: The president plays to the crowd and throws pieces of float. The majorettes attack in formation, in time to the band.
    goal: defeat-leader
clues:
  - Kapow has five flavours that work, one for each missing hero, and a sixth that tastes of celery.
  - In every old photograph of the team, $villain is at the edge, holding the coats.
  - Each month's cans are a little weaker than the last, as if something were running out.
handout:
  title: The side of the can
  text: >-
    **KAPOW! Why should they have all the fun?** Contains water, sugar and a secret ingredient. Lasts one hour, or a little less.
    Land before finishing. *Coming Saturday, free to all: KAPOW FOREVER. Made with everything we've got.*
complications:
  - A toddler has got hold of a can of the strong flavour, and does not want a nap.
  - Eleven passers-by rescue a Hero from a perfectly good hiding place.
  - A dropped crate has been shaken, and the whole street begins gently to rise.
treasure:
  - {name: A dented can of Blue Raspberry, about: "It gives ten minutes of flight, pulling slightly to the left."}
  - {name: A team signal watch, about: "Pressed, it is heard by every friend of the wearer within a hundred miles."}
  - {name: A firefighter's folding mattress, about: "It fits in a pocket, and when thrown is always just under whoever is falling."}
