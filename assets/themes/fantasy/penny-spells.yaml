titles: [A Penny a Spell, The Printer's Devil, Errata]
timeline:
  names: [Quillhaven, The Free City of Octavo, Saint Audrey's Reach]
  setting: A canal city where magic has always belonged to eleven old men and their library
  technology: -1
  magic: 3
  security: 0
briefing: >-
  Printing reaches $timeline three hundred years from now, and is used for hymns. Somebody has got there early, and is printing
  spells. Washerwomen are walking on the canals. It looks like the best thing that ever happened to the place, except that our
  maps show a round lake where the city should be, starting the day after tomorrow. The Preservation Society wants the knowledge
  taken out of every head that holds it. Find the press, and find out about the lake.
change: >-
  $villain copied the wizards' books for forty years and was never allowed to speak one word of them aloud. The copyist built a
  press from a drawing found in a dead traveller's coat. Each penny sheet ends with a line that lends the caster's strength to its
  printer, and tomorrow's edition calls in the loan, to sink the wizards' tower.
society: >-
  $agent will put a wasting ink in the city's wells, which takes away the power to read, and a good deal else, from anyone who has
  it. That is twelve thousand people, most of whom learned this year.
bonus: The city keeps both its feet and its letters
ally:
  role: Sheet-seller and street teacher
  wants: To get the whole of Eel Court through the alphabet
  faction: The canal folk
  notes: Learned to read in March and has not stopped since. Reads every sign aloud.
  icon: newspaper
witness:
  role: Proof-reader, lately dismissed
  wants: To have one correction taken seriously
  faction: The Penny Press
  notes: Cannot pass a mistake without marking it, and has never cast a spell for fear of the punctuation.
  icon: spectacles
villain:
  role: Chief copyist to the College of Wizards
  wants: To see the tower go down, and to have its masters know who did it
  faction: The Penny Press
  notes: Has a ruined right hand and the whole library by heart. The wizards still get the name wrong.
  icon: quill-ink
boss: {like: Supervisor Quill, attack: Flung type, icon: quill-ink, abilities: [Struck out, Bound in boards]}
openings:
  - title: Wash day
    place: {name: Laundry Stairs, about: "Broad steps down to a canal, where the city's linen is beaten."}
    read: >-
      Sheets are wringing themselves in mid-air, while the washerwomen sit with their feet up. Then one of them reads the next
      line off a scrap of paper, squinting, and the canal stands up. It is forty feet high, it has a barge in it, and it is
      starting to fold itself.
    text: >-
      She read the line twice. The spell can be read backward, or the bargeman's family got out before the second fold. $ally
      arrives with a satchel of penny sheets and a spare copy. The sheets are left in bundles at dawn, nobody knows by whom, and
      have cured the fever in three parishes. Everyone who casts one feels a little tired afterward.
    checks:
      - {name: Read the spell backward, skill: knowledge, pass: "The canal lies down. The last line of the sheet did nothing either way, and is in an older tongue.", fail: "The canal drops all at once, and the party's gear is soaked and starched."}
      - {name: Swim up to the barge, skill: athletics, pass: "The family is saved, and the barge is the party's for the night.", fail: "The family is saved, and the Hero is neatly folded and put on a shelf."}
  - title: The trial of a six-year-old
    place: {name: The Wizards' Steps, about: "A marble stair up to a tower with no door, where the college gives judgment."}
    read: >-
      An old man in a starry gown is sentencing a little girl to be a toad. Her crime is floating over her head, a small, steady,
      home-made light. Around you a thousand people have gone quiet, and each is taking a folded paper out of a pocket.
    text: >-
      If the wizard casts, so will the crowd. He is terrified, and would take any way down that left him his dignity. $ally is the
      girl's teacher, and is about to do something brave and useless. Afterward the sheet-seller shows the party the stock, and
      confides that tomorrow's sheet is to be free, and read by everyone together at noon.
    checks:
      - {name: Find the wizard a way out, skill: influence, pass: "He discovers that the child is under age for a toad, and owes the party a favour.", fail: "He vanishes in a huff. She is a toad until teatime, and the crowd breaks windows."}
      - {name: Watch the little light, skill: observation, complex: true, pass: "One success: a thread runs off it, fine as hair. Three: every spell in the square has one, and all run the same way.", fail: "The Hero sees spots for a while."}
meetings:
  - title: The small print
    place: {name: The Dropped Aitch, about: "A chop house whose bill of fare has been corrected in red by a customer."}
    clue: Somebody has been going round correcting the penny sheets in red, and dines at $place.
    read: >-
      At the corner table, a lodger in mittens has pinned forty penny sheets to the wall in a row. The same line is ringed on
      each. The lodger is explaining it to the potboy, who has plainly heard it before and is trying to get the plate.
    text: >-
      $witness was dismissed for asking why every spell ends alike. The line means "and what is mine is the printer's". Twelve
      thousand people have said it. The proof-reader was hired and paid through a hatch, by a left hand, and has worked out that
      moving one comma would make it "and what is the printer's is mine".
    checks:
      - {name: Parse the last line, skill: knowledge, pass: "The comma would work, if it were changed in the type itself or read so by one loud voice.", fail: "It would probably work. The trial leaves the Hero without eyebrows."}
      - {name: Hear the whole grievance, skill: influence, steps: -1, pass: "The proof-reader comes along, and remembers that the hatch smelled of the college's own ink.", fail: "It takes two hours, and includes semicolons."}
  - title: Waste paper
    place: {name: Rag Wharf, about: "A yard where spoiled sheets are pulped, and the misprints have got into the weeds."}
    clue: The press's spoiled sheets are dumped at $place, where someone has been living among them.
    read: >-
      The nettles here are chiming. A rat goes by at head height, paddling. In a hut built of paper bales, someone with a red
      pencil behind each ear shouts at you not to read anything, not even the gate.
    text: >-
      $witness has been sorting the waste to learn what is coming, and has pieced together most of tomorrow's sheet. It claims to
      be a blessing. It is a spell to sink one tower, drawing on everyone who has ever read the last line, and it is ten thousand
      times too strong. A comma moved in that line would send the strength back to the readers.
    checks:
      - {name: Cross the yard without reading, skill: observation, pass: "The party reaches the hut, and spots the college's watermark in the bales.", fail: "A Hero glances down, and speaks in rhyme until the next rest."}
      - {name: Work out the size of the hole, skill: technology, pass: "Two miles across. The party has a figure that would shake anyone, even its author.", fail: "Larger than the tower, at any rate."}
parleys:
  - title: Something in the water
    place: {name: Conduit Head, about: "The stone cistern that feeds every pump in the city."}
    clue: Twelve black jars have been delivered to $place, and the keeper there can no longer sign for them.
    read: >-
      The cistern keeper is sitting on the floor with his own ledger, holding it upside down and smiling. He used to write poems,
      says the visitor beside the jars. The visitor has a stopwatch, and seems to wish that the test had gone less well.
    text: >-
      $agent will pour at eleven tomorrow, an hour before the lake. Twelve thousand simpletons are better than no city. The agent
      has an antidote for the keeper, and uses it if shamed. The Society could live with a city that reads, so long as no history
      ever mentions a press, for copying by hand is in period.
    checks:
      - {name: Bargain for the last hour, skill: influence, steps: 1, pass: "The agent will wait until the noon bell begins.", fail: "The agent offers to spare one school, and asks the party to choose it."}
      - {name: Stop the outflow, skill: technology, pass: "Whatever is poured will stay in the cistern for a day.", fail: "The sluice jams half shut, and the east side is still at risk."}
  - title: The back of the class
    place: {name: Eel Court School, about: "A net loft, where forty grown people sit on fish boxes and learn their letters."}
    clue: A new pupil at $place has perfect handwriting, and keeps asking for everyone's address.
    read: >-
      A docker is reading aloud, one word at a time, a letter that his dead wife left him nine years ago. Nobody breathes. In the
      back row, someone too clean for the district has stopped taking notes.
    text: >-
      $agent came to count readers, and has been made ink monitor. Outside, the agent explains the wells and the lake, and dares
      the party to find a flaw. The Society's instruments show that the danger is all in one sheet not yet sold. Its rules simply
      make no distinction between a bad book and reading.
    checks:
      - {name: Have the class thank their monitor, skill: influence, pass: "The agent will mislay the jars until noon, and says where they are.", fail: "The agent leaves quickly, and sends a colleague who has not met them."}
      - {name: Borrow the instrument, skill: sneak, pass: "Its needle points to wherever the borrowed strength is going.", fail: "The party gets one bearing before it is missed."}
fights:
  - title: A burning of books
    place: {name: Paternoster Bridge, about: "A bridge lined with stalls, where the penny sheets are sold."}
    clue: The college has hired beadles to clear the sheet-sellers off $place, with fire.
    read: >-
      Stalls are going over one after another. Men in college livery are forking paper onto a blaze, and have chained a
      stallholder to the rail beside it. The burning sheets are going off as they curl, so that it is raining, in places, frogs.
    text: >-
      The beadles take the party for customers. Their warrant was written out by the college's chief copyist, and names every
      stall with an exactness that only the supplier could manage. Somebody wants the city angry with the wizards by tomorrow.
    maps: [bridge]
    foes:
      - {like: Guard, name: College Beadle}
      - {like: Hedge Witch, name: Junior Fellow, attack: Textbook bolt, icon: wizard-face, abilities: [Standard binding]}
    tactics: The beadles push the Heroes toward the fire while the fellow casts from behind, looking things up. They leave if the fellow does.
  - title: The misprint
    place: {name: Gudgeon's Bakery, about: "A bakehouse and flour store, with dough coming out of the upstairs windows."}
    clue: A smudged sheet for raising bread was sold this morning, and there is screaming from $place.
    read: >-
      The sheet said to raise the bread. The baker thinks that it may have said dead, and then he tried both. Something pale and
      enormous is proving in the middle of the floor, and the former owners of the shop are climbing out of the cellar.
    text: >-
      Nothing here is clever, but it will be in the street in a minute. Afterward the baker is grey with tiredness, far more than
      one spell should cost. A thread of light can be seen running out of him and away over the roofs. The press has had no
      proof-reader for a week.
    maps: [warehouse, tavern]
    foes:
      - {like: Skeleton, name: Late Baker, attack: Hurled rolling pin}
      - {like: Lab Accident, name: The Risen Loaf, attack: Doughy fist, icon: bread}
    tactics: The loaf rolls at whoever is warmest. The late bakers throw things from behind the counter, and object to customers in the back.
  - title: The dawn delivery
    place: {name: Inkwater Culvert, about: "A brick drain under the city, running black."}
    clue: The bundles are always damp at the bottom, and small inky footprints lead from them to $place.
    read: >-
      The water here is black, and stains. A string of punts comes gliding out of the dark, piled with paper. They are poled by
      things the size of cats, made of wet ink, with a letter for a face. All together, they spell GO AWAY.
    text: >-
      These are the printer's devils, carrying the first bundles of tomorrow's free sheet. Sinking the load spares one parish. A
      captured devil can only spell, but is vain of it, and will give its master's trade and address a letter at a time.
    maps: [sewer]
    foes:
      - {like: Goblin Scrapper, name: Printer's Devil, attack: Bodkin, icon: imp}
      - {like: Kobold Warren, name: Lower Case, attack: Lead type, icon: imp-laugh, abilities: [Hot metal]}
      - {like: Bramble Wolf, name: Blot, icon: ink-swirl, late: true}
    tactics: The devils leap from bank to bank and the lower case pelts from cover. The blot comes up out of the water behind the party.
twists:
  - title: The empty tower
    place: {name: The Top of the Tower, about: "The wizards' great library, thick with dust, with eleven beds in it."}
    clue: A note in a shaky hand begs the party to come up to $place, and a basket is let down for them.
    read: >-
      Ten old men lie in a row with their hands raised, trembling, as though holding up a ceiling. The eleventh, whose turn it is
      to go out and be haughty, is feeding them soup. Through a hole in the floor you can see a long way down, to black water.
    text: >-
      The city stands on a crust over a drowned cavern, and the college has held it up for four centuries. They hoarded magic
      because there is only so much, and hid the reason for fear of panic. Every penny spell has made the load heavier. If the
      tower goes, so does everything. $villain copied every book but that one.
    checks:
      - {name: Redesign the great spell, skill: knowledge, pass: "Shared among twelve thousand, it would cost each a yawn a day. It would fit on one sheet.", fail: "It can be shared, but a Hero must take an old man's place for an hour while he writes it out."}
    secret: The wizards are holding the city up, and are nearly spent. They need the readers far more than they fear them.
    hints:
      - No more than one wizard has ever been seen at a time, and he always looks exhausted.
      - Cracks have been opening in cellars all over the city since the first sheet was sold.
    ending: >-
      One more edition could put the city's weight on everyone, but only the copyist can set it by noon, and will want an apology
      by name. $agent will let people keep their letters if the press goes into the canal afterward.
    thread: Something lives in the water under $timeline, and had been looking forward to the city.
  - title: The author
    place: {name: The Copyist's Cell, about: "A cupboard under the college stairs, with a desk, a cot and forty years of candle ends."}
    clue: The first penny sheet of all was pulled at $place, and the proof is still there.
    read: >-
      The walls are papered with drafts, all in one beautiful hand. In the oldest, the spells are for chilblains and lost cats.
      Then a second hand appears in the margins, very black, making suggestions. As you watch, it writes, good evening.
    text: >-
      The last line is alive. It is an old curse that had been shut in one book, and could spread only as fast as it was copied.
      It showed $villain the drawing, and has fed that grievance nightly. It wants the lake because a wonder is reported
      everywhere, with quotations. It is vain, cannot resist answering in writing, and is mortally afraid of being edited.
    checks:
      - {name: Keep it writing, skill: influence, pass: "It boasts of its plan on a page that the party can show to the copyist.", fail: "It boasts, and a Hero finds the line on the tip of the tongue all night."}
    secret: The last line on the sheets is a living curse, which is using the copyist to get itself reprinted.
    hints:
      - The last line has begun to turn up in places where nobody wrote it, such as a laundry list and a tombstone.
      - The earliest penny sheets have a gentle preface, which hopes that they may be of use to somebody.
    ending: >-
      The line survives while one true copy does. The party can call in every sheet, and lose the city its cures, or issue an
      erratum that moves the comma and leaves it harmless and furious. $agent would rather be sure, and has to be talked away from
      the wells.
    thread: One uncorrected sheet left $timeline as the wrapping of somebody's lunch.
finales:
  - title: Stop the press
    place: {name: The Undercroft Press, about: "A vault beneath the wizards' own tower, where a wine press has been put to better use."}
    clue: The thumping that the college blames on its drains comes from $place.
    read: >-
      The press is working by itself, fast as a heartbeat, and sheets fly up to the lines like gulls. Thousands of bright threads
      come in through the walls. They all end in one stooped figure in an inky apron, who is standing up straight for the first
      time in years.
    text: >-
      $villain asks the party to guess the name that the wizards never learned, and is shaken if they know it. The copyist will
      not believe in the lake until beaten. The type for the noon sheet lies locked in its frame, and changing it changes every
      copy in the city.
    maps: [dungeon, warehouse]
    foes:
      - {like: Goblin Scrapper, name: Printer's Devil, attack: Bodkin, icon: imp}
      - {like: Giant, name: The Press, attack: Platen, icon: gears}
    tactics: The press stamps after the nearest Hero and the devils guard the type. The copyist binds anyone who gets near it.
  - title: All together, at noon
    place: {name: The Leads of Saint Audrey's, about: "The church roofs above the great square, where one voice can reach the whole city."}
    clue: Tomorrow's sheet is to be read by everyone at once, following a leader who will stand on $place.
    read: >-
      The square below is white with paper. Twelve thousand fingers are resting under the first word. On the ridge of the roof,
      someone with a speaking trumpet and a crooked hand clears their throat, and the whole city clears its throat too.
    text: >-
      The crowd will repeat whatever comes through the trumpet, and $villain gives them a line each round between blows. Let the
      ground shake a little more each time. Whoever takes the trumpet from the fallen copyist has the last line, and can read it
      any way that they please.
    maps: [rooftops]
    foes:
      - {like: Skeleton, name: Lettered Gargoyle, attack: Spat slate, icon: gargoyle, abilities: [Crumble]}
      - {like: Kobold Warren, name: Lower Case, attack: Lead type, icon: imp-laugh, abilities: [Hot metal]}
    tactics: The gargoyles and the lower case shoot from the chimneys. The copyist backs away along the roofs, still reading.
    goal: defeat-leader
clues:
  - The printed letters are modelled on the handwriting of $villain, down to a kink in the g.
  - Whoever casts a penny spell is tired out of all proportion, and somebody else is growing stronger.
  - The sheets are corrected by magic. Change the type, and every copy changes with it.
handout:
  title: A penny sheet
  text: >-
    **No. 31. TO DRY A WET BED.** Stand well back. Say *sicca, sicca, sicca* and think of toast. Not for use on eels or persons.
    Always finish with the last line, *et meum, impressoris est*. TOMORROW AT NOON, A FREE GIFT TO ALL OUR READERS.
complications:
  - A toddler has got hold of the sheet for invisibility, and the whole street is feeling about for him.
  - Everyone in the parish has cast the same love charm on the same embarrassed lamplighter, who begs for an escort.
  - A pirated edition is on sale at a halfpenny, with every third word left out.
treasure:
  - {name: A bundle of penny spells, about: "There are five, for drying, mending, lighting, finding a cat and curing hiccups. Each works once."}
  - {name: A proof-reader's red pencil, about: "It twitches in the hand near any written falsehood or mistake."}
  - {name: A lead comma, about: "Laid on any contract overnight, it moves the meaning slightly in its owner's favour."}
