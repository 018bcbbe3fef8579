titles: [Somebody Else's Weather, The World Downhill, Where the Bad Luck Goes]
timeline:
  names: [Felicity, Upper Serendip, The Fortunate Isles]
  setting: A sunny republic where nothing goes wrong, and the world beneath it, where everything does
  technology: 1
  magic: 2
  security: 1
briefing: >-
  $timeline was an ordinary place until nine years ago, since when nobody there has so much as dropped a slice of toast. The
  timeline next door, which we call Downhill, has had eleven plagues, a rain of anvils and the same earthquake twice. One is leaking
  into the other. Downhill cannot take much more, and a comet is due tomorrow that has one chance in a million of hitting it. The
  Preservation Society wants the account settled. Find the leak, and wear something padded.
change: >-
  $villain, an insurance assessor, found a crack between the worlds and noticed that misfortune ran down it. There is now a drain
  in every street, and a pumping station. The assessor takes great care not to hear about where it comes out.
society: >-
  $agent will reverse the pumps at noon tomorrow, and give back nine years of accidents in one second. The lucky world has by now
  done away with railings, fire brigades and doctors.
bonus: The drain is stopped, and neither world gets it all at once
ally:
  role: Downhill's most experienced survivor
  wants: To speak to whoever is in charge
  faction: The people of Downhill
  notes: Has been struck by lightning nineteen times, and climbed up the drain with a petition. Checks every ceiling.
  icon: arm-sling
witness:
  role: Drain inspector
  wants: To know who has been pushing notes up through the gratings
  faction: The Office of Providence
  notes: Has collected four hundred, all saying PLEASE STOP. Keeps a stubbed toe secret, as a kind of penance.
  icon: monkey-wrench
villain:
  role: Commissioner of Providence
  wants: Never to knock on another door with bad news
  faction: The Office of Providence
  notes: Used to assess house fires. Wears so much good luck that blows slide off and land on other people.
  icon: clover
boss: {like: The Punchline, attack: Lucky swing, icon: clover, abilities: [Run of bad luck, Freak accident, It all catches up]}
openings:
  - title: The first accident in nine years
    place: {name: Carefree Crescent, about: "A cliffside street without a single railing."}
    read: >-
      Toddlers are playing catch on a parapet. A man crosses six lanes of traffic, reading. Then a manhole lifts, and someone in a
      dented helmet climbs out, dripping black. Overhead, for the first time in years, the rope on a piano starts to fray.
    text: >-
      $ally is soaked in bad luck, and nobody here knows how to duck. There are the piano, the toddlers and the traffic to deal with
      before it drains off. The survivor then presents a petition, slightly on fire, and explains that the drains are a way between the worlds.
    checks:
      - {name: Be everywhere at once, skill: athletics, pass: "Nobody is hurt, and the crowd asks what that feeling was. It was fright.", fail: "One man has a bruise, and is taken away to be exhibited."}
      - {name: Follow the black stuff, skill: observation, pass: "It runs to a grating stamped OFFICE OF PROVIDENCE, and is sucked down.", fail: "The Hero steps in it, and both bootlaces break."}
  - title: A quiet day in Downhill
    place: {name: Fort Touchwood, about: "A village of low, round, padded huts, a long way from any tree."}
    read: >-
      The rift closes on your coat. You are in a field of craters, under a black drizzle that falls from a row of pipes in the sky.
      Someone in a helmet shouts at you not to move, not to say that it could be worse, and above all not to look at the bull.
    text: >-
      The bull, a wasps' nest and a runaway steamroller are converging on the school. $ally directs the party like a veteran, and
      afterward shows them the pipes, which have a maker's name on. Forty ladders have been tried. The forty-first might bear
      people whose luck is still fresh.
    checks:
      - {name: Work out what will go wrong next, skill: knowledge, pass: "The three disasters are steered into one another, and the village is awed.", fail: "The school is empty when it goes. It was the ninth."}
meetings:
  - title: Notes from below
    place: {name: The Inspector's Cubbyhole, about: "A room beside the main drain, papered with damp messages."}
    clue: Somebody at $place has been dropping bandages down the drains.
    read: >-
      The notes are pinned up in order. The early ones are polite. A person in waders is lowering a basket of ointment through a
      grating, and on seeing you tries to look as if fishing.
    text: >-
      The official line is that the drains go nowhere. $witness took the notes to the commissioner, who shut both eyes and hummed.
      The main valve has a middle setting, which would let each world keep its own luck and pay back the rest over thirty years.
      The commissioner wears the valve key as a charm.
    checks:
      - {name: Learn the valve, skill: technology, pass: "The party can set it exactly, even in a hurry.", fail: "They have it written on a hand, in ink that may run."}
  - title: The accident club
    place: {name: The Banana Skin, about: "A secret cellar where the lucky pay to have small things go wrong."}
    clue: There is said to be a place where one can still lose at cards, called $place.
    read: >-
      Well-dressed people are taking turns to sit on a wobbly chair. A woman spills her drink, and shrieks with joy. The host goes
      round with an eye-dropper of something black, and is wearing municipal waders under the evening coat.
    text: >-
      $witness skims a little from the drains, reasoning that every drop used here is one less below. The members are the only
      people in the world who know first aid. The inspector can show the party the main valve's middle setting, which would repay
      the debt slowly, but the commissioner has the key.
    checks:
      - {name: Recruit the members, skill: influence, pass: "Two hundred thrill-seekers start putting up railings.", fail: "They think it a marvellous game, and about twenty turn up."}
parleys:
  - title: The bill
    place: {name: The Empty Hospital, about: "A fine building, used for nine years as a roller rink."}
    clue: A stranger has been making up the beds in $place.
    read: >-
      A strip of paper runs out of the door and down the steps. You follow it through the wards to an adding machine. The person
      working it says "Stairs, falls down," and pulls the handle, and the total has seven figures.
    text: >-
      $agent calls it restitution, and has spent a month in Downhill and has the scars. At noon, everyone gets what they missed.
      The Society's rules do allow a debt to be paid by instalments, if the creditor agrees, and $ally is the only creditor present.
    checks:
      - {name: Get the creditor to agree, skill: influence, pass: "The survivor thinks of the toddlers, swears, and signs.", fail: "The survivor will sign only after hearing the commissioner say sorry."}
  - title: An honest game
    place: {name: The Casino Ruins, about: "A gaming house that closed when every customer won."}
    clue: Somebody has been heard losing at patience in $place.
    read: >-
      Grass grows through the roulette tables. One player sits inside a ring of salt and broken mirror, turning up bad cards with
      every sign of relief. Beside the pack is a plunger, with a wire running off toward the drains.
    text: >-
      Inside the ring the odds are true. $agent explains the reversal, and thinks that a people who never asked where it went have
      earned it. The agent will cut cards with the party for an hour's delay, as often as they like, against one true answer about
      the Guild each time.
    checks:
      - {name: Cheat, skill: sneak, pass: "Three hours are won, and the agent admires the only skill in this world.", fail: "The Hero is caught, and owes an answer."}
      - {name: Point out who never had a say, skill: influence, pass: "The agent will spare everyone under nine, which will take some rewiring.", fail: "The agent says that Downhill had children too."}
fights:
  - title: The outfall
    place: {name: The Black Delta, about: "The part of Downhill directly under the main pipe."}
    clue: The misfortune has got so thick at $place that it has started walking about.
    read: >-
      Everything here has been hit by something. The pools are full of odd socks and lost keys. Out of the largest climbs a thing
      like a black cat drawn by someone who hates cats, and it sets off deliberately to cross your path.
    text: >-
      With these gone, Downhill has its first quiet night in years. The pipe has a brass plate, saying that it was opened by
      $villain and discharges harmlessly into nothing. A bucket of the black stuff would cancel anyone's good luck for a moment.
    maps: [ruin, canyon]
    foes: [{like: Chronovore Hound, name: Jinx, attack: Crossed path, icon: cat}, {like: Paradox Moth, name: Mishap, abilities: [Butterfingers]}]
    tactics: They go for whoever last rolled well. Describe every miss by the party as a freak accident.
  - title: The luckiest police in the world
    place: {name: Horseshoe Bridge, about: "A bridge built without calculations, which has stayed up so far."}
    clue: People who climb out of the drains are marched to $place, and dropped back in.
    read: >-
      A family in helmets and bandages is being prodded toward a hatch. The officers have their caps over their eyes, so as not to see
      anything upsetting. One of them fires over his shoulder at random, and it takes the button off your collar.
    text: >-
      The officers have never needed training. Their standing order, from $villain, is to return all blockages without looking at
      them or listening to them. One who is made to look is horrified, and hands over a pass to the Office.
    maps: [bridge]
    foes: [{like: Police Officer, name: Providence Officer}, {like: Getaway Kid, name: Lucky Cadet}]
    tactics: They stand in the open and shoot without aiming. The first time that one is hurt, the rest stop to stare.
  - title: Return to sender
    place: {name: The Great Downpipe, about: "The main drain between the worlds, with a ledge."}
    clue: Some people from Downhill have given up on petitions, and are carrying barrels up $place.
    read: >-
      They are roped together, and have lost a third of their number to the climb. Each has a keg of pure calamity on their back.
      The leader has an eyepatch over each eye, with a hole in one, and says that it is going in the nursery school's milk.
    text: >-
      They are cousins of $ally, and have every reason. Stopped, they will settle for a seat at any talks. They have mapped the
      pumping station from below, and know that its master sleeps there, with the taps running so as not to hear the pipes.
    maps: [sewer]
    foes: [{like: Mob Enforcer, name: Downhill Avenger, attack: Crutch, icon: arm-sling}, {like: Mad Scientist, name: Calamity Bomber, attack: Splash of mischance, abilities: [Sticky end, Backfire]}]
    tactics: They expect everything to go wrong and have a second plan for it. Nothing frightens them, but kindness confuses them.
twists:
  - title: Further down
    place: {name: The Bottom Field, about: "A fenced-off corner of Downhill, where the ground is oddly dry."}
    clue: Downhill's council has one rule, which is that nobody goes to $place.
    read: >-
      Under a tarpaulin is a grating, home-made, with the black stuff gurgling into it. Something white is poking up between the
      bars. It is a very small note, in an alphabet that you have never seen, and you can guess what it says.
    text: >-
      Downhill found a crack of its own six years ago, and passes on half of what it gets. That is how anyone has survived. $ally
      helped to dig it, and has never looked either. There may be more worlds below that. Whatever is owed, some of it is owed by the victims.
    checks:
      - {name: Send a note down, skill: knowledge, pass: "An answer comes. There are four worlds in the chain, and the last has eleven people left.", fail: "No answer comes, and the party must decide what that means."}
    secret: Downhill has been draining its own misfortune into a third world, and $ally knows.
    hints:
      - By the pumping station's figures, Downhill should be twice as badly off as it is.
      - The survivor knew just how a drain between worlds is built, before ever seeing the top of one.
    ending: >-
      The valve can share the debt between two worlds, or among all of them, which means Downhill taking some back. $ally must be
      asked. $agent has orders about two timelines only, and would be relieved not to hear of any others.
    thread: At the bottom of the chain of worlds below $timeline, nine years of bad luck have settled on somebody, who has survived.
  - title: Shall we go on
    place: {name: The Sealed Ballot Room, about: "A locked room in the parliament, which everyone happens never to think of."}
    clue: One day is missing from every diary in the republic, and the caretaker of $place knows which.
    read: >-
      Ballot boxes are stacked to the ceiling. On an easel stands a large, clear photograph of Downhill, with its people looking up.
      The question on the papers is "Shall we go on?" There are two heaps, and one of them would fit in a hat.
    text: >-
      $villain did look, once, eight years ago, and told the nation. It voted to carry on, and then had the luck to forget. The
      commissioner voted against, was left to work the pumps and do the remembering, and has refused to hear of it since. The papers
      are signed.
    checks:
      - {name: Find the ones who voted no, skill: observation, pass: "There are three hundred, and they will stand with the party when it is made public.", fail: "The party finds only the commissioner's, with a tear stain."}
    secret: The lucky world was shown where its misfortune goes, voted to continue, and forgot. $villain voted against.
    hints:
      - People in the lucky world step round the drains without looking, and cannot say why.
      - There was a public holiday eight years ago, and nobody remembers what for.
    ending: >-
      The republic is ready to blame it all on $villain, who is willing. The party can allow that, or hand each citizen their own
      ballot paper. $agent, on seeing the heaps, will need talking out of the full reversal all over again.
    thread: A party in $timeline is campaigning to have the drains reopened, and is doing well.
finales:
  - title: The main valve
    place: {name: The Providence Pumping Station, about: "A palace of brass engines, hung with horseshoes."}
    clue: Every drain in the republic slopes toward $place.
    read: >-
      The engines are beautiful, and run without oil or attention. Before a great red wheel stands someone who jingles with charms,
      and who has put a finger in each ear. A spanner that you had not noticed falls off a beam, and just misses you.
    text: >-
      $villain does not so much attack as stand near things that happen. Each blow that lands breaks a charm, and the last is the
      valve key. With the wheel at its middle setting, the comet misses Downhill, and somewhere up here a slice of toast falls butter side down.
    maps: [laboratory, warehouse]
    foes: [{like: Police Officer, name: Providence Officer}, {like: Paradox Moth, name: Mishap, abilities: [Butterfingers]}]
    tactics: The commissioner blunders about with eyes shut, to terrible effect. The mishaps leak from the pipes and go for the party.
    goal: defeat-leader
  - title: The grand opening
    place: {name: Jubilee Gardens, about: "A park with a ribbon across a new drain, forty feet wide."}
    clue: The commissioner is to open a second main at $place, which will carry off old age as well.
    read: >-
      A band is playing, without having rehearsed. On a platform, someone covered in rabbits' feet is holding a large pair of
      scissors, points inward, and running. Beyond the ribbon is a hole, and from a long way down it comes a groan.
    text: >-
      The new main would finish Downhill in an afternoon. $villain carries the key that works both valves, and the crowd assumes
      that whatever happens will be for the best. When the commissioner is beaten, it starts to rain on the bunting.
    maps: [forest-clearing]
    foes: [{like: Getaway Kid, name: Lucky Cadet}, {like: Chronovore Hound, name: Jinx, attack: Crossed path, icon: cat}]
    tactics: The commissioner makes for the ribbon by a series of flukes. The jinxes climb out of the hole and attack the unluckiest Hero.
    goal: defeat-leader
clues:
  - The good luck began in the week that $villain had the cellar floor up.
  - Every disaster in Downhill matches something that nearly happened in the other world, a minute earlier.
  - Misfortune cannot be destroyed, only moved, and in small amounts it does no great harm.
handout:
  title: The petition of Downhill
  text: >-
    To whoever is up there. We have had your **fires, falls, floods and wasps** for nine years. We do not ask for any of your
    luck. We would just like to have only our own. *Signed by 80,000 people. There were more pages, but a goat got them.*
complications:
  - Everything goes right for a Hero for ten minutes, and they can hear it landing on someone else.
  - The party's rope, lamp and spare rope all fail together, and a local says that it is a mild day.
  - A lucky child has wandered into the unlucky world, and is strolling through it toward a cliff.
treasure:
  - {name: A corked vial of mischance, about: "Whoever it is broken over fails at the next thing they try, memorably."}
  - {name: A Downhill helmet, about: "It has been hit by everything, and gives a small cough just before it is hit again."}
  - {name: A slice of lucky toast, about: "It always lands butter side up, and so does anyone who is holding it."}
