titles: [The Ninth Summer Running, Winter in Arrears, A Debt of Snow]
timeline:
  names: [Goldenhithe, The Long Acres, Sunderwold]
  setting: A farming duchy where the seasons are let in and out by a college of weather-wrights
  technology: -2
  magic: 3
  security: 0
briefing: >-
  It should be midwinter in $timeline. They are bringing in their ninth harvest in a row, and have not seen a frost for two years.
  Those summers have come from somewhere, and our maps of the next decade have turned white. The Preservation Society proposes to
  settle the account tomorrow, all at once. Find out who is drawing on the future, and find a way to pay it back that people can
  live through.
change: >-
  $villain, the college's Warden of Summer, has a daughter with weak lungs, who was recorded to die at the first snow. The warden
  has chained the Year Wheel, and draws each new summer from the years ahead. The winters that are owed are shut in the cellars of
  the hills.
society: >-
  $agent will break the Year Wheel and let nine winters fall in one night, on people who have sold their coats. The duchy is of no
  importance for a century, and the Society reckons that it can be restocked from next door.
bonus: The winters are paid back one at a time
ally:
  role: Ice cutter, out of work
  wants: One hard frost, and a night's proper sleep
  faction: The winter trades
  notes: Has kept the sledge waxed and the woodpile high, and is laughed at for both.
  icon: ice-cube
witness:
  role: Almanac maker
  wants: To print one forecast that is both true and allowed
  faction: The College of Seasons
  notes: Keeps a second set of figures inside a stuffed owl.
  icon: open-book
villain:
  role: Warden of Summer
  wants: That one child should never see snow
  faction: The College of Seasons
  notes: The most loved person in the duchy. Is burned dark by the work, and has not slept since the last leaf fell.
  icon: sun
boss: {like: Doctor Perihelion, attack: Staff of noon, icon: sun, abilities: [Sunstroke, Glare, The last of August]}
openings:
  - title: Snow in the barley
    place: {name: Ninefold Field, about: "A barley field so tired that the soil runs through the fingers like ash."}
    read: >-
      The heat lies on you like a wet dog. Reapers are working down a field, asleep on their feet. Then a scythe rings on
      something, the ground cracks, and a blizzard the width of a door comes roaring out of it and swallows three of them whole.
    text: >-
      A buried winter has sprung a leak. The reapers are ten paces in and freezing fast. $ally runs up with the only rope and furs
      in the parish, and afterward helps to stop the crack with a cartload of sheaves. This is the fourth leak this month. The
      college sends people to turf them over, and tells everyone to enjoy the weather.
    checks:
      - {name: Go in on the rope, skill: athletics, pass: "All three come out, and their village will do anything for the party.", fail: "All three come out, but the Hero's fingers are numb until the next rest."}
      - {name: Read the snow, skill: outdoors, complex: true, pass: "One success: it is two years old. Three: it has been packed, by something with a flat blade.", fail: "It melts too quickly to tell."}
  - title: The burning of the coats
    place: {name: Maying Square, about: "A market square hung with garlands that have been renewed so often that the nails are worn."}
    read: >-
      A bonfire is roaring in the noonday heat, and people are dancing round it, throwing on blankets, mittens and sledges. Four
      of them are carrying a struggling figure in a fur hat toward the horse trough. A single snowflake comes down out of the
      blue, and lands on your sleeve.
    text: >-
      The town is celebrating the end of winter for ever, and ducking $ally for saying otherwise. Every blanket saved will matter
      tomorrow. The ice cutter has heard the hills creaking at night, exactly as a lake does, and wants someone to come and
      listen. The snowflake does not melt.
    checks:
      - {name: Stop the bonfire, skill: influence, pass: "A barnful of winter gear is put by, to humour the visitors.", fail: "One cartload is saved, and the party is ducked too."}
      - {name: Study the snowflake, skill: knowledge, pass: "It belongs to a day two years ago, and cannot melt until that day has been had.", fail: "It burns the fingertip white, and blows away."}
meetings:
  - title: Fine, fine, fine
    place: {name: The Weathercock Press, about: "A print shop whose case of type has worn out the letters F, I, N and E."}
    clue: The almanac for next year is late, and the lamps burn all night at $place.
    read: >-
      Proof sheets hang from the rafters, with the same word against every day. Beneath them someone in shirtsleeves is quietly
      nailing felt over the windows. A stuffed owl on the desk has a corner of paper sticking out of its beak.
    text: >-
      $witness has done the true sums. The next nine years have no summer left in them. But the debt need not be paid in a lump,
      for if the Year Wheel is eased round by hand, one notch at a time, it comes to an extra month of winter for twenty-seven
      years. The college was shown this and ordered it burned, since even that begins with snow.
    checks:
      - {name: Get the owl's figures, skill: influence, pass: "The table of notches, and the news that only one warden voted against it.", fail: "The table, once the party has paid for a passage south."}
      - {name: Check the sums, skill: technology, pass: "They are right, and the Wheel's brake can be worked by two strong people.", fail: "They seem right, but the party will have to find the brake by trial."}
  - title: The bears cannot sleep
    place: {name: Hollow Beech Hill, about: "A wooded hill full of dens, where every animal has been awake for two years."}
    clue: Someone from the college goes up to $place every day with a measuring rod, and comes down crying.
    read: >-
      Hedgehogs are walking in circles. A bear sits against a tree with its paws over its eyes. In the branches above it, a person
      with an armful of instruments asks you in a whisper whether it has gone yet.
    text: >-
      $witness is measuring how far the hill has swollen with the winter inside it, and gives it three days. Once down, the
      almanac maker hands over a table for easing the Year Wheel round by notches, which would spread the debt over twenty-seven
      lean years. The bear is not fierce, only desperate, and would go to sleep in any cold place.
    checks:
      - {name: Lead the bear to a cold crack in the hill, skill: outdoors, pass: "It is snoring in moments, and a procession of small animals follows it in.", fail: "It goes, by way of the party's provisions."}
      - {name: Sound the hill, skill: observation, pass: "The pressure all runs one way, along a buried channel toward the college.", fail: "A vent opens underfoot, and a Hero's boots freeze solid."}
parleys:
  - title: The only coat in the duchy
    place: {name: Sundial Terrace, about: "A tea garden, where the shadow on the dial has worn a groove."}
    clue: Somebody has been seen at $place in an overcoat, buying up portraits of the local families.
    read: >-
      Everyone on the terrace is fanning themselves, except for one customer in an overcoat and gloves. Beside the teapot is a
      stack of little painted likenesses. Each is being wrapped in tissue and labelled, in the past tense.
    text: >-
      $agent likes to keep something of a place. The case against waiting is simple, for each borrowed summer starves a year that
      has far more people in it. The agent has never been shown a slower way that would add up, and is bound by regulation to
      consider one if it is put in writing with somebody's name against the risk.
    checks:
      - {name: Draw up terms of repayment, skill: knowledge, steps: 1, pass: "The agent will hold off if snow falls by tomorrow night. A Hero signs as surety.", fail: "The terms are refused, but the agent lets slip that the Wheel has a brake."}
      - {name: Get the sitters to ask for their pictures back, skill: influence, pass: "Faced with a queue of them, the agent cannot finish the tea, and grants half a day.", fail: "They think it a compliment, and bring more."}
  - title: A visit to next August
    place: {name: The White Year, about: "The same valley, eight months on, reached by a door in a barn. Nothing moves in it."}
    clue: A note invites the party to see for themselves, through the barn door that opens on $place.
    read: >-
      You step out of the heat onto snow as hard as a road. The thing beside your boot is the weathercock of the church. It is
      noon in August, says your guide, and hands round scarves.
    text: >-
      This is a year with its summer taken out, and $agent wants the party to feel it before they grow sentimental about the
      duchy. Smoke rises from one hole in the snow. Six survivors live in the bell tower below, and remember the Heroes. They say
      that it might have been borne with a day's warning and the granaries shared out.
    checks:
      - {name: Climb down to the belfry, skill: athletics, pass: "The survivors tell where the college hides its grain, enough for ten years.", fail: "They shout it up, and the Hero is hauled out half frozen."}
      - {name: Point out what the survivors prove, skill: influence, steps: 1, pass: "The agent agrees to let the duchy be warned first.", fail: "The agent notes that six is within the margin of error."}
fights:
  - title: The turfing party
    place: {name: Creaking Dell, about: "A hollow where the grass is new, square and laid over ice."}
    clue: College carts go out to $place with turf and shovels, and anyone who follows them is not seen again.
    read: >-
      Gardeners in college green are laying turf over a sheet of ice. There is a shepherd in the ice, with his dog. The head
      gardener sees you looking, sighs, and speaks a word to the brambles.
    text: >-
      The gardeners hide the leaks, and put witnesses in them. The shepherd and dog are alive, and thaw in an hour. The gardeners'
      work list shows where all nine winters are kept, and is signed by the Warden of Summer.
    maps: [forest-clearing]
    foes:
      - {like: Hedge Witch, name: College Gardener}
      - {like: Harvest Man, name: Corn Dolly}
    tactics: The gardeners root the Heroes in place for the dolly's sickle. They give up if the dolly is burned or beaten.
  - title: An old winter gets out
    place: {name: The Duke's Icehouse, about: "A domed cellar, bricked up and chained, with frost on the outside of the door."}
    clue: Something has been knocking from inside $place, and this morning the chain snapped.
    read: >-
      The door lies in the nettles. Inside, the dark is full of small, dry, whirling sounds. Wolves made of sleet are pacing at
      the edge of the sunlight, and behind them something tall is trying to remember how to stand up.
    text: >-
      The eldest of the winters has gone mad with keeping, and will fall on the nearest village at dusk. Beaten, it shrinks to an
      old, small voice. It says that it only ever meant to stay three months, and that it was to call for one particular child.
    maps: [cave, dungeon]
    foes:
      - {like: Wolf, name: Sleet Wolf}
      - {like: Giant, name: Last Year's Winter, attack: Icicle, icon: frozen-body}
    tactics: The wolves pull down whoever strays from the light, and the winter lumbers after the warmest Hero.
  - title: Friends of the fine weather
    place: {name: The Tenth Granary, about: "A barn thrown up in a week, already bursting at the seams."}
    clue: The corn factors have heard that someone wants winter back, and invite the party to discuss it at $place.
    read: >-
      Grain is heaped to the roof, and the heat in here is like an oven's. A stout man on a gantry says that he has nothing
      against snow personally. He drops his handkerchief, and the sacks begin to hum.
    text: >-
      The factors have sold three more harvests abroad in advance, and have hired help to protect them. The ships load tomorrow.
      If the party wins, the grain stays, and it is enough to feed the duchy through a very long winter.
    maps: [warehouse]
    foes:
      - {like: Bandit, name: Factor's Bravo}
      - {like: Rat Swarm, name: Two-Year Wasps, attack: Stings, icon: wasp-sting, abilities: [Down the collar]}
      - {like: Guard, name: Barge Hand, late: true}
    tactics: The wasps go for anyone in armour, and the bravos shoot from behind the sacks. The barge hands come in from the loading door.
twists:
  - title: The girl in the glasshouse
    place: {name: The Orangery, about: "A glass room at the top of the college garden, with a bed in it and a shelf of books about snow."}
    clue: The college orders cough syrup, picture books and lemons, and all of it goes to $place.
    read: >-
      A girl of eleven is cutting snowflakes out of paper. She is brown as a nut, and she does not cough. She asks whether you are
      the people who have come to end the world, and whether she can help.
    text: >-
      Her name is Pim, and she has been well for a year. Two summers cured her. She has said so, and so have three physicians,
      whom $villain dismissed for giving false hope. She wants to walk out into the first snow where the warden can see her. The
      danger to her now is the Society, whose record says that she dies.
    checks:
      - {name: Examine the patient, skill: knowledge, pass: "Her lungs are perfectly sound, and a Hero can swear to it.", fail: "She seems well, but nobody could be certain, and she will take the risk anyway."}
    secret: The child recovered a year ago. The warden is too frightened to believe it, and the summer goes on for nothing.
    hints:
      - Three physicians have left the college in a year, each dismissed on the day of bringing good news.
      - Someone small has been climbing the college wall at night to steal plums, and outrunning the dogs.
    ending: >-
      Pim stands in the snow and goes on breathing, and the warden will then work the Wheel for twenty-seven years without
      complaint. $agent has a death to account for, and will take a headstone and a change of name if pressed hard.
    thread: A girl who should have died in $timeline is growing up with nine summers in her, and things have begun to sprout where she walks.
  - title: The show of hands
    place: {name: The Moot Barn, about: "The duchy's meeting place, where decisions are cut into the roof beams."}
    clue: One beam at $place has been boxed in with new planks, and nobody will say why.
    read: >-
      Behind the planks, the carving is two years old. RESOLVED, it says, THAT OUR GRANDCHILDREN WILL THINK OF SOMETHING. Under it
      are the marks of every household in the duchy. When you turn round, a good many of them are standing in the doorway, holding
      their hats.
    text: >-
      $villain asked for one extra month, and told the moot honestly what it would cost. It was the moot that voted for another,
      and another, and promised to turn the child out of doors if the warden stopped. They had thought that the bill was a
      lifetime away. Only $ally voted no. They are not wicked, and badly want to be told what to do. The warden no longer trusts
      anyone who comes from them.
    checks:
      - {name: Call for another vote, skill: influence, pass: "They vote for winter, and go home to cut wood and open their barns.", fail: "It passes by three, and the losers run to warn the warden."}
    secret: The whole duchy voted to keep borrowing, knowing who would pay, and has held the warden to it by threatening the child.
    hints:
      - Nobody in the duchy ever asks why the weather is so good, and nobody will look at a baby.
      - The warden's house is guarded by farmers, in shifts, and they face inward.
    ending: >-
      The duchy would like to hang the warden and call itself deceived. The party can allow that, or read the beam aloud. The
      child cannot survive the snow here, but could live in a warmer world, if $agent is kept from counting heads at the rift.
    thread: The grandchildren of $timeline have learned who spent their summers, and have found a way to send a bailiff back.
finales:
  - title: The Year Wheel
    place: {name: The Hall of Quarters, about: "A round hall, built about a stone wheel with the seasons carved on its rim."}
    clue: The groaning that everyone has stopped noticing comes from $place, where something is trying to turn.
    read: >-
      A wheel as high as a mill strains against a golden chain. The links are white hot. Holding the end of it, wound round both
      arms, is a thin, scorched figure, who says without anger that it is only for a little longer.
    text: >-
      $villain makes the chain fast and fights. When the warden falls, the chain begins to slip, and the party must choose whether
      to throw the brake and let the Wheel round by one notch, or stand clear and let it spin. Two Heroes can manage the brake, or
      one with the almanac maker's table.
    maps: [temple]
    foes:
      - {like: Fire Elemental, name: Dog Day, attack: Hot breath, abilities: [Swelter, Tinder dry]}
      - {like: Hedge Witch, name: Under-Warden}
    tactics: The warden keeps before the Wheel and burns whoever comes nearest it. The under-wardens tangle the rest, and have no heart for it.
    goal: defeat-leader
  - title: Drawing the tenth
    place: {name: Solstice Ring, about: "A ruined circle on the duchy's highest hill, where the sun has not set for a week."}
    clue: This summer is wearing thin, and the next must be drawn down at $place before tomorrow.
    read: >-
      The sun hangs just above the stones, with a rope on it. The grass is smoking. Figures of plaited straw are hauling hand over
      hand, to the count of someone in a yellow robe, and far off you can hear every hill in the duchy begin to crack.
    text: >-
      $villain knows that the cellars will not hold a tenth winter, and cannot think what else to do. The rope runs down the hill
      to the Year Wheel, and whoever holds it afterward can pay the seasons out gently or let go. The first flakes fall as the
      fight ends.
    maps: [ruin]
    foes:
      - {like: Harvest Man, name: Corn Dolly}
      - {like: Goblin Rabble, name: Straw Haulers, attack: Flails, icon: wheat}
    tactics: The haulers drop the rope and trip whoever they can. The warden stands in the open with the sun behind, and strikes from afar.
clues:
  - The other three wardens of the seasons were sent on holiday two years ago, by order of $villain.
  - The last cold day in the duchy was the day that a physician called at the warden's house.
  - The Year Wheel has a brake, and was built to be turned by hand in an emergency.
handout:
  title: From this year's almanac
  text: >-
    **December.** Fine. Make hay. **January.** Fine. Make hay. **February.** Fine. The noise from the hills is *normal settling*.
    Readers who still own a shovel are advised, for no reason, to keep it indoors.
complications:
  - A swallow that has been too confused to migrate for two years moves into a Hero's hood, and brings its family.
  - The river has shrunk to mud, and the ferryman insists on his fare for walking the party across.
  - An hour of February blows through, and leaves every lock, buckle and scabbard frozen fast.
treasure:
  - {name: An afternoon in a jar, about: "Unstoppered, it gives four hours of warm sunshine to a space the size of a barn."}
  - {name: An overdue snowflake, about: "It never melts, and keeps whatever is packed with it as cold as a larder."}
  - {name: A weather-wright's whistle, about: "It calls up a breeze from any quarter. The same breeze must be given back within the week."}
