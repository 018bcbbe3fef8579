titles: [Lost in Translation Bay, What the Ambassador Said, A Word for Peace]
timeline:
  names: [Concord Station, The Halfway Embassy, Parley Deep]
  setting: A station between two fleets, where humanity is meeting its first aliens
  technology: 3
  magic: -1
  security: 3
briefing: >-
  First contact at $timeline should have taken nine days and ended in a picnic. The talks are now in their eleventh year. The
  aliens, who are called the Oum and speak in colours, have brought up a war fleet, and so have we, and an ultimatum runs out at
  noon tomorrow. Nobody can say what the quarrel is about. The Preservation Society believes that a shared tragedy would clear the
  air. Go and find out what these people are trying to say to each other.
change: >-
  $villain, the only person who can read the Oum, saw that a treaty would bring dictionaries and the end of being needed. The
  interpreter has been adding a small insult to each speech ever since, and has lately lost control of the result.
society: >-
  Peace must be signed by noon, and grief is quick. $agent will blow out the station's school, where the children of both
  delegations are kept, and blame a third species that does not exist.
bonus: The two sides exchange one true sentence, and the school is unharmed
ally:
  role: Embassy tea server
  wants: To know why the Oum always look so sad when they are declaring war
  faction: The station's staff
  notes: Has been in the room for every session, unnoticed, and has picked up forty words of Oum without realising it.
  icon: teapot
witness:
  role: Disgraced linguist
  wants: To be told that the dictionary was right
  faction: The station's staff
  notes: Was dismissed for translating a threat as an invitation to lunch. Now paints the station's corridors, and argues with the tins.
  icon: paint-brush
villain:
  role: Interpreter to both delegations
  wants: To go on being the most important person in the galaxy
  faction: The Office of Interpretation
  notes: Has colour-cells grafted over face and hands, which can stun at close range. Was ignored by everyone until the age of forty.
  icon: conversation
boss: {like: Lich Archivist, attack: Cutting remark, icon: conversation, abilities: [Unspeakable colour, Last word]}
openings:
  - title: A gift of some kind
    place: {name: The Hall of Audience, about: "A round chamber divided by glass, with air on one side and violet mist on the other."}
    read: >-
      A creature like a glass chandelier ripples gold and green, and pushes a spiked ball through the hatch. A loudspeaker says,
      "May this burst among your young." Every marine in the room takes aim. The ball rolls to your feet, and starts to open.
    text: >-
      It is a fruit. The party has a few seconds to stop the marines from firing through the glass. $ally, clearing up afterward,
      remarks that the Oum always go gold and green when the biscuits come in, and that it seems a funny time to be making threats.
    checks:
      - {name: Make the marines hold fire, skill: influence, pass: "The admiral is impressed, and gives the party the run of the station.", fail: "One shot stars the glass, and the Oum fleet moves closer."}
      - {name: Examine the ball, skill: outdoors, pass: "It is ripe, and has been cut into portions for sharing.", fail: "It squirts, and the Hero is bright orange for the night, which means something."}
  - title: The wrong side of the glass
    place: {name: The Mist Lock, about: "The airlock between the two halves of the station, sealed for six years."}
    read: >-
      Alarms are ringing. A small, glassy creature is lying on the deck in your air, going grey. Someone is trying to drag it toward
      an airlock on a tea trolley, while a sentry shouts that it is an invasion and that he will count to three.
    text: >-
      It is an Oum child who came after a ball. $ally needs the lock opened and the sentry dealt with. On the far side a huge adult
      gathers up the child and floods with deep blue. The official bulletin translates this as "We shall remember this outrage."
      The tea server is sure that it did not.
    checks:
      - {name: Open the sealed lock, skill: technology, pass: "The child revives, and its parent will know the party again.", fail: "The lock has to be broken, and the party is on a charge."}
      - {name: Learn the blue, skill: observation, pass: "The Hero can say thank you in Oum, given a lamp.", fail: "The Hero can say something in Oum."}
meetings:
  - title: Two coats of apology
    place: {name: The Paint Locker, about: "A store in which every tin has been relabelled with a verb."}
    clue: The corridor that faces the Oum fleet keeps being repainted in stripes, by someone from $place.
    read: >-
      Colour charts cover the walls, the ceiling and the bed, all scribbled over. Somebody in spattered overalls holds a card of pale
      yellow against your face and says that you are a question, probably a rude one.
    text: >-
      $witness has nine years of recordings and a dictionary that makes sense of all of them, provided that the official
      translations are all wrong. The linguist has never dared to believe it. To test it needs a big lamp in sight of the Oum, and
      every such lamp is locked to the interpreter's key.
    checks:
      - {name: Check the dictionary, skill: knowledge, complex: true, pass: "One success: it works. Three: the ultimatum is an offer to go away, if that would help.", fail: "It seems to work, but the party's copy muddles the tenses."}
  - title: Show and tell
    place: {name: The Station School, about: "Two classrooms with a glass wall between them, and nobody watching."}
    clue: The children at $place keep asking for more coloured pens.
    read: >-
      The teacher is asleep. A dozen children are pressed against the glass with torches and sweet wrappers, flashing at a dozen
      small chandeliers, and both sides are helpless with laughter. A decorator up a ladder is taking notes on the ceiling.
    text: >-
      The children have been fluent for years, and have told their parents, who said that that was nice. $witness has built a
      dictionary from them. The young Oum say that their parents cannot think what they have done wrong. The great signal lamp could
      tell them, but the interpreter has its only key.
    checks:
      - {name: Be taught by a six-year-old, skill: influence, pass: "The party can hold a simple conversation in Oum, with a childish accent.", fail: "They learn hello, sorry, and a word for bottom."}
parleys:
  - title: The common enemy
    place: {name: Cargo Bay Six, about: "A hold where someone is building the wreck of an alien ship."}
    clue: Rubber, glue and a great many teeth have been delivered to $place.
    read: >-
      A dead monster lies on a workbench, all fangs and armour, with a zip up the back. Its maker is ageing a ray gun with cold tea,
      and asks for your honest opinion: would you unite against this?
    text: >-
      $agent has invented the Skarn, who will be found to have bombed the school. It has worked in eleven timelines. The agent knows
      no Oum and has assumed that the quarrel is real. Told otherwise, the agent is interested, but wants a signed treaty by noon and
      not a theory.
    checks:
      - {name: Pick holes in the monster, skill: knowledge, pass: "It could not have breathed. Rebuilding it will take the agent until the last minute.", fail: "The agent is grateful for the notes, and improves it."}
  - title: Lines for a memorial
    place: {name: The Observation Blister, about: "A glass bubble from which both fleets can be seen, and the school's windows."}
    clue: A mason has been asked to deliver a monument to $place, with tomorrow's date on it.
    read: >-
      Two fleets hang outside like two handfuls of knives. In front of them stands a sculpture of a child holding hands with a small
      chandelier. It is very good. Somebody is checking the spelling of twenty-four names.
    text: >-
      $agent sets twenty-four against the nine billion who die in the war, and asks what the party would do. The charge is already
      in the school's wall, and moving the children will only move the bomb. The agent will hand over the trigger to anyone who gets
      both ambassadors to laugh, or weep, at the same thing.
    checks:
      - {name: Learn where the charge is, skill: observation, pass: "The agent's eyes keep going to the fish tank.", fail: "The agent notices the attempt, and lays a second."}
      - {name: Ask for every minute, skill: influence, pass: "Nothing will happen until the guns are actually run out.", fail: "It is set for morning break."}
fights:
  - title: The original tapes
    place: {name: The Transcript Vault, about: "An archive of every session, stored in black and white."}
    clue: The only colour recordings of the talks are in $place, and are to be wiped tonight.
    read: >-
      Reel after reel is going through a machine, in at one end like a rainbow and out at the other grey. The cleaning robots turn
      from their work. Somebody has told them that you are a stain.
    text: >-
      The order is from $villain, to save space. The reel of the first day is at the bottom of the pile. On it the interpreter
      translates happily for eight hours, hears an admiral say that soon anyone will be able to do this, and goes very still.
    maps: [laboratory, warehouse]
    foes: [{like: Custodian Unit, name: Archive Scrubber}, {like: Hull Mite, name: Tape Weevils}]
    tactics: The scrubbers wax the floor between the party and the reels, and the weevils swarm whoever falls.
  - title: An affair of honour
    place: {name: The Mist Garden, about: "The Oum's park, where humans may go in masks if they are challenged."}
    clue: According to the interpreter's office, the Oum have challenged the party to meet them in $place.
    read: >-
      Violet fog drifts between trees of salt. Tall glass shapes float out to meet you, trailing stings, and flickering a miserable
      brown. They keep glancing at one another, as though hoping that someone will call it off.
    text: >-
      The Oum were told that the party demanded this fight, as a sacred human custom, and are doing their best to be polite. They
      yield when hurt, and stop at any friendly colour. Afterward the two invitations can be laid side by side. Both are in one hand.
    maps: [forest-clearing]
    foes: [{like: Psion Envoy, name: Oum Champion, attack: Dazzle, icon: jellyfish}, {like: Spore Drifter, name: Oum Second}]
    tactics: They attack each Hero in turn, so that nobody feels left out, and never strike one who is down.
  - title: The first shot
    place: {name: The Gunboat Resolute, about: "A picket ship docked at the station, whose crew has had enough of waiting."}
    clue: The crew of $place have heard what the Oum said about their mothers, and are loading a torpedo.
    read: >-
      The captain has been locked in the lavatory and is hammering on the door. Down the passage, marines are chalking a message on
      a torpedo. Their sergeant says that eleven years is enough, and that you can help or be fired with it.
    text: >-
      One launch would start the war early. The mutineers have a leaked transcript, full of insults that depend on knowing about
      football. The Oum have no mothers and no feet. Once that is pointed out, the sergeant will back the party before the admiral.
    maps: [starship-deck]
    foes: [{like: Orbital Marine, name: Mutinous Marine}, {like: Ship's Engineer, name: Torpedo Hand}, {like: Boarding Party, name: Off-watch Ratings, late: true}]
    tactics: The marines hold the passage while the torpedo hand works behind them. The off watch comes running at the noise.
twists:
  - title: They have always understood
    place: {name: The Ambassador's Pool, about: "The private chamber of the eldest Oum, with a human radio beside it."}
    clue: A radio tuned to human serials has been heard playing in $place.
    read: >-
      The great chandelier turns off the radio with one tendril. It rubs two others together, like a finger on a wine glass, and the
      note becomes words. It says that it would be obliged if you did not mention this.
    text: >-
      The ambassador learned human speech in the first month, and has heard every lie. Among the Oum, someone who is caught in an
      error must be killed by whoever points it out, and the ambassador is fond of $villain. It has let two fleets gather sooner
      than be so rude. If a human exposed the interpreter, human custom would apply.
    checks:
      - {name: Agree a form of words, skill: influence, pass: "The ambassador will be astonished in public, and then speak up.", fail: "It will confirm the party's story only once the interpreter is safely in custody."}
    secret: The Oum ambassador understands human speech, and has kept silent because exposing the interpreter would oblige it to kill.
    hints:
      - The eldest Oum sometimes changes colour just before a remark is translated.
      - The Oum have twice asked, through channels, what humans do to liars.
    ending: >-
      Peace takes about ten minutes. The admiral then wants $villain shot, and the ambassador will break off relations if that
      happens. The party is asked for a sentence that both species can bear. $ally is offered the vacant post.
    thread: The Oum of $timeline are too polite to mention something else that they have noticed, about the Guild.
  - title: The small print of friendship
    place: {name: The Interpreter's Cabin, about: "A grey room without one coloured thing in it, where the eyes can rest."}
    clue: A true translation of the treaty is said to be kept in $place.
    read: >-
      The treaty lies on the desk, in two columns. It is warm, generous and short. One word in the last line has been ringed so many
      times that the pen has gone through. Beside it is written, "Join? Marry? Digest?"
    text: >-
      Vanity kept it going, but there was a reason too. The treaty has the two peoples exchange one child in every hundred, for
      good, to be remade in the other's shape. The Oum think this obvious. The record calls it the Fostering, and does not ask the
      parents. $villain never told anyone, since a problem explained might be solved by somebody else.
    checks:
      - {name: Find a better word, skill: knowledge, pass: "A slightly greener shade means visit. The Oum would accept it.", fail: "The party will have to explain human parents to the Oum from the beginning."}
    secret: The treaty on record gives up one child in a hundred to the Oum. $villain noticed, and has used it as an excuse ever since.
    hints:
      - The Oum have built a great many small beds, of human shape, and are very proud of them.
      - The insults always get worse when the talks come near the last clause.
    ending: >-
      The lamp is the party's, and so is the last line of the treaty. As written, it makes one people of two within a century.
      Softened, it makes good neighbours. $agent can read neither version, and will have to be told which was signed.
    thread: The treaty of $timeline has one word in it that the Society is having independently translated.
finales:
  - title: The great lamp
    place: {name: The Signal Gallery, about: "A deck behind a lens sixty feet across, aimed at the Oum fleet."}
    clue: Humanity's final answer is to be sent from $place, by the interpreter alone.
    read: >-
      Light pours through the room in slabs of red and violet. At a keyboard like an organ's sits a figure whose skin runs with the
      same colours. It says that it is afraid you have been misunderstood, and tells the guards that you have come to surrender the station.
    text: >-
      $villain plans a message bad enough for a short war, which will need a great deal of interpreting. Both fleets can see the
      fight as shadows on the lens. Afterward the party has the keyboard, and time for one sentence. Let the players choose it.
    maps: [starship-deck]
    foes: [{like: Orbital Marine, name: Embassy Guard}, {like: Sentry Turret, name: Lamp Shutter, attack: Focused beam}]
    tactics: The interpreter keeps behind the guards, and stuns whoever seems about to explain things to them.
    goal: defeat-leader
  - title: The final session
    place: {name: The Treaty Chapel, about: "A hall built for the signing, and under dust sheets for eleven years."}
    clue: Both ambassadors have been summoned to $place, to hear each other declare war.
    read: >-
      The two delegations face each other down the aisle, in silence and in grey. Between them stands a small figure, shimmering. It
      sees you, says something quick to the left and flashes something quick to the right, and guards of both species turn your way.
    text: >-
      $villain has told each side that the party are the other's assassins. It is the first thing that humans and Oum have ever done
      together, and they notice. When the interpreter falls, the key to the signal lamp rolls free, and $ally is nearest to it.
    maps: [temple]
    foes: [{like: Soldier, name: Honour Guard}, {like: Spore Drifter, name: Oum Attendant}]
    tactics: The two escorts get in each other's way at first. They all stop when nobody is left to tell them what is happening.
    goal: defeat-leader
clues:
  - Three translating machines have been sent to the station, and each broke down on the night that $villain inspected it.
  - The Oum's insults show a surprising knowledge of the admiral's divorce.
  - The Oum fleet has its guns pointing backward, as if to guard the station from something else.
handout:
  title: Minutes of the 4,016th session
  text: >-
    The Admiral wished the Oum good morning. The Oum replied that **it had been, until now**. The Admiral offered a trade in
    medicines. The Oum said that he looked as though he needed them. *Tea was served. The Oum were seen to wave.*
complications:
  - The colour of a Hero's clothes is a proposal of marriage, and it has been accepted.
  - The lights fail to emergency red, which to the aliens is one long scream.
  - A war correspondent needs something to have happened by six o'clock, and follows the party in hope.
treasure:
  - {name: A phrase lantern, about: "It has twelve coloured slides, and any creature with eyes gets the gist of them."}
  - {name: An Oum friendship fruit, about: "Two people who share it cannot lie to each other for an hour. It looks exactly like a mine."}
  - {name: A blank diplomatic bag, about: "It holds about as much as a cat would fill, and no official will admit to seeing it."}
