titles: [The Fast Pasture, A Week's Work, Devil's Rope]
timeline:
  names: [Antelope Basin, The Sweetwater Range, Lodgepole County]
  setting: Open grassland in the last year before the fences
  technology: -1
  magic: 1
  security: -1
briefing: >-
  The range in $timeline should stay open for twenty more years, long enough for its small holders to found a state. One ranch has
  fenced forty sections with a new kind of wire. It puts calves in on Monday and ships steers on Friday, and it is always hiring.
  Our clocks will not agree with each other anywhere near it. Tomorrow the fence goes round the whole basin. The Preservation
  Society has brought cutters. Find out what is inside before they are used.
change: >-
  $villain, a rancher thirty days from foreclosure, dug a coil of bright wire out of a fallen star. Inside a loop of it, a year
  goes by in a day. The debt was paid in a week. The hands are signed on for ten days, at a dollar a day, and the gate is locked
  behind them.
society: >-
  Everything born inside the wire is off the record. $agent will cut the fence in one place, so that the gathered years rush out
  and leave dust. Three hundred people have been born in there, and some have grandchildren.
bonus: The people inside the wire come out alive
ally:
  role: Homesteader
  wants: To find a son who went to work for ten days, two months ago
  faction: The small holders
  notes: Carries the boy's winter coat everywhere, since he left without it. He was sixteen.
  icon: farmer
witness:
  role: Fence rider
  wants: To stay on the outside of it
  faction: The Lazy Eight ranch
  notes: Is twenty-four, with one arm of seventy, from reaching through for a hat.
  icon: cowboy-boot
villain:
  role: Owner of the Lazy Eight
  wants: Never again to stand in a bank with hat in hand
  faction: The Lazy Eight ranch
  notes: Has not once set foot inside. Wears spurs and a hatband of the wire, and moves like a card being shuffled.
  icon: barbed-wire
boss: {like: Deputy Director Vane, attack: Wire quirt, icon: barbed-wire, abilities: [Quicker than looking, Loop of wire, Steps out and rests]}
openings:
  - title: Paid off
    place: {name: The Lazy Eight Gate, about: "A tall gate in a shining fence, behind which it is day and night by turns every few minutes."}
    read: >-
      Beyond the wire, the sun is crossing the sky like a thrown hat. The gate opens a foot. An old man is put out, with a saddle
      and ten silver dollars, and it shuts. He walks up to the person waiting beside you, takes off his hat, and says, Hello. It's
      me. Then his knees go.
    text: >-
      He is the son of $ally, and is seventy-six. He kept signing on, because he had a wife in there by then. He has an hour to
      live, or a day with care, and wants to say that there is a town inside, and that his daughters are in it. The gate guards
      have orders to move the old ones along before they talk.
    checks:
      - {name: Keep him alive, skill: knowledge, pass: "He lasts the night, and draws a map of the inside.", fail: "He has time to give his daughters' names, and to put on the coat."}
      - {name: Time the sun, skill: observation, complex: true, pass: "One success: a year to the day. Three: it is slower close to the posts, where a person might cross safely.", fail: "The Hero leans too near, and has a month's growth of hair and nails."}
  - title: Friday's beef
    place: {name: Basin Stockyards, about: "New pens by the railway, fuller than any range could fill them."}
    read: >-
      The steers come down the street at a dead run, two thousand head, all with the same face. They have never seen a sun that
      stood still, and it has sent them mad. The drovers are white-haired and cannot hold them. The school has just let out.
    text: >-
      The herd can be turned into the river, or the children got on to the roofs. $ally is in the street already, going from one
      old drover to the next with a photograph of a boy. One of them knew him, thirty years ago, last month. The drovers are
      hustled on to a wagon by ranch guards before they can say more.
    checks:
      - {name: Turn the leaders, skill: outdoors, pass: "The herd mills in the shallows, and a drover slips the party a child's shoe, made inside.", fail: "The children are safe, but the store is flattened and the party has no place to buy anything."}
      - {name: Read the brands, skill: observation, pass: "Burned on Monday, by the date, and four years healed.", fail: "A guard notices the interest, and rides for the ranch."}
meetings:
  - title: The bad arm
    place: {name: Line Camp Six, about: "A dugout beside the fence, with a row of hats on the wrong side of it."}
    clue: One of the ranch's riders has quit coming in for pay, and stays out at $place.
    read: >-
      A young rider is splitting kindling with one hand. The other is tucked in a shirt front, spotted and shaking. Just through
      the wire there is a flat stone, and as you look a blur goes by and leaves a pie on it.
    text: >-
      $witness has been trading with the people inside, who have left pies for three generations and think the rider a kind of
      slow saint. The wire is one loop, spliced at the ranch house. Cut, it lets all the years go at once. Slackened at the
      splice, a turn at a time, it would bring the inside gently down to the pace of the world.
    checks:
      - {name: Win the rider over, skill: influence, pass: "The rider lends the splicing tool, and will guide them.", fail: "The rider explains, but will not go near the house."}
      - {name: Pass a message in, skill: technology, pass: "An answer is there within the minute. They will be ready, and have been drilling for it since the note came.", fail: "The note lies unnoticed through a winter, and the answer is mostly questions."}
  - title: Whiskey, aged
    place: {name: The Drover's Rest, about: "A saloon that has lately been selling very fine twelve-year-old whiskey, very cheap."}
    clue: Somebody from the ranch is selling old whiskey in new barrels at $place, and drinking the profits.
    read: >-
      The back room is full of old men, sitting quietly. One is whittling a toy. They are all called things like Kid and Junior. A
      rider with one glove on is going round with a bottle, and will not take their money.
    text: >-
      $witness recruited every one of them, at two dollars a head, and has been dipping barrels through the fence to pay for their
      keep. The rider knows that the loop is spliced at the ranch house, and can be let out slowly there with no harm. A cut
      anywhere else would kill all inside. The old men would like to be of use, and can still shoot.
    checks:
      - {name: Raise the old hands, skill: influence, steps: -1, pass: "Nineteen of them will ride, at a walk, wherever the party says.", fail: "Six will. The rest are waiting for their mothers to come and know them."}
      - {name: Get a look at the contract, skill: knowledge, pass: "It says ten days \"by the owner's clock\", and a judge would void it.", fail: "It is sound, and the Hero has somehow signed one."}
parleys:
  - title: One snip
    place: {name: Signal Butte, about: "A flat-topped rock, from which the whole fence can be seen shining."}
    clue: Someone with a very long pair of cutters has made camp on $place.
    read: >-
      From up here you can see a town inside the wire, putting out streets like frost on a pane. A steeple gains a yard while you
      watch. The camper has a spyglass on a tripod, and has been sketching the steeple, and tears the page out when you come.
    text: >-
      $agent has watched them for five days, and has seen a couple meet, marry and carry a child to school. It changes nothing. If
      the loop closes round the basin, it will use up that world's whole future in a few years. The record has no room for three
      hundred extra people here, but the agent concedes that it says nothing of a town far off in the badlands.
    checks:
      - {name: Find them a blank on the map, skill: outdoors, pass: "There is a valley that nobody enters for a century. The agent will wait until the new fence is ready.", fail: "The agent waits until noon, and no longer."}
      - {name: Blunt the cutters, skill: sneak, pass: "They will need an hour with a file.", fail: "The agent has a second pair, and now sleeps on them."}
  - title: The delegate
    place: {name: Halfway Post, about: "A corner of the fence where time runs only a little fast, and people can talk across it."}
    clue: The people inside have asked for a parley at $place, and the Society has agreed to attend.
    read: >-
      A woman in homespun stands behind the wire, speaking as slowly as she can. She is about thirty. She has brought a census, a
      hymn book and a baby, as evidence. On this side someone on a camp stool is explaining to her that she has not occurred.
    text: >-
      $agent is civil and immovable, and the delegate must hurry, since the talk is costing her a week. She asks the party to be
      her counsel. The Society's rule is that a person exists who has left a mark on the record. If one of her people can be shown
      to matter to history outside, the agent must spare them all as that person's cause.
    checks:
      - {name: Search the record, skill: knowledge, steps: 1, pass: "The state's first governor has no known birthplace, and has the baby's name. The agent is bound.", fail: "Nothing yet, but the agent grants a day's adjournment, which gives her a year to prepare."}
      - {name: Hand the baby across, skill: influence, pass: "The agent holds it, there being nowhere to put it down, and promises to try the splice first.", fail: "The agent keeps both hands in pockets. The baby is now the party's to mind."}
fights:
  - title: Stringing wire
    place: {name: Cottonwood Draw, about: "A dry creek with six homesteads along it, and a new line of post holes."}
    clue: The ranch's fencing crew has reached $place, and is not going round the houses.
    read: >-
      A wagon is paying out bright wire, and it hums. The crew has already closed a small loop round a cabin, to shift the owner.
      Its roof sags and greys as you watch. Someone is beating on the inside of the door, very fast.
    text: >-
      The loop round the cabin can be unhooked by anyone who gets to it, and the woman inside has lost only a season. The crew are
      paid in advance and do not ask questions. Their plan shows the great fence closing tomorrow, with the town inside it and the
      ranch house just outside.
    maps: [canyon]
    foes:
      - {like: Cowhand, name: Wire Stringer, abilities: [Loop of wire]}
      - {like: Hired Posse, name: Ranch Guards}
    tactics: The stringers rope and drag while the guards fire from the wagon. They quit if their foreman's horse bolts.
  - title: Sixty years of beef
    place: {name: The Sink, about: "A hollow where the fence crosses a wash, and things get under it."}
    clue: Something has dug out from under the wire at $place, and has eaten a mule.
    read: >-
      The tracks are a coyote's, but too far apart. Sixty years of easy beef have gone into them. They come over the rim without a
      sound, and behind them the ground shakes with what a bull turns into when it is bred for weight and nothing else.
    text: >-
      These are used to a faster sun, and are frantic. The hole that they dug is a safe way in and out, for the years drain off
      along the wash. One has a collar, with a tag from a town that is on no map and a date sixty years ahead.
    maps: [canyon, forest-clearing]
    foes:
      - {like: Coyote, name: Long Coyote}
      - {like: Thunder Bison, name: Prize Bull, icon: bull}
    tactics: The coyotes dart in and away, and the bull charges whatever is brightest. They flee from fire.
  - title: Now hiring
    place: {name: The Hiring Hall, about: "A feed barn with a table in it, and a wagon at the back door with bars on."}
    clue: The ranch needs fifty more hands by tonight, and has stopped asking at $place.
    read: >-
      The notice says TEN DAYS, TEN DOLLARS. Nobody has come, so the boys on the bench have been fetched, and are roped at the
      ankle. A man with a pen is making their marks for them. He looks you over and says that you have a good forty years in you.
    text: >-
      The foreman's crew means to add the party to the load. The ledger lists two hundred hands, with a column for the years got
      out of each. It also has a page headed Increase, for those born inside, who are entered with the calves.
    maps: [warehouse]
    foes:
      - {like: Saloon Bruiser, name: Straw Boss}
      - {like: Outlaw, name: Regulator}
      - {like: Cattle Rustler, name: Wagon Crew, abilities: [Whip the team], late: true}
    tactics: The straw bosses wade in to take Heroes alive, and the regulators shoot low from the loft.
twists:
  - title: The town of Monday
    place: {name: Monday, about: "A town of sod and cowhide, sixty years old, founded this spring."}
    clue: A note has been left on a fence post, inviting the party in to $place for an afternoon, which will cost them no time at all.
    read: >-
      Inside, the sun behaves itself. There is a main street, with shade trees. People come out to see you, and an old woman leads
      you to a barn, where something made of wagon springs and stolen wire is ticking. She says that they have had a long time to
      think.
    text: >-
      Monday does not want rescuing. It has had sixty years of peace, and has built a loop of its own that will run faster still,
      so that it can have ten thousand before the Society's cutters close. That would burn out the basin. $villain knows nothing
      of it. The town has been feeding the ranch its bright ideas, including the bigger fence, which it needs for the grass.
    checks:
      - {name: Speak at the town meeting, skill: influence, steps: 1, pass: "They vote to come out, narrowly, if they are promised land.", fail: "They give the party until the splice is reached, and keep a hand on the lever."}
    secret: The people inside have outgrown their owner. The bigger fence is their idea, and they mean to live out a whole history in it.
    hints:
      - The ranch's new orders arrive from inside the fence, in better handwriting than the owner's.
      - The last beef to be shipped came with a gate latch that nobody in this century could have designed.
    ending: >-
      At the splice, the party can bring Monday down to the world's pace against the wishes of half of it, or help it to draw its
      loop small and go on alone, faster and faster, to whatever end. $agent will accept anything that is over by morning.
    thread: A ring of glass a mile wide has been left in $timeline, and in the middle is a message for the Heroes, from very far along.
  - title: The sickroom
    place: {name: The Little Loop, about: "A ring of wire behind the ranch house, wound the other way, with a bed in it."}
    clue: The owner spends every evening at $place, talking to someone who never answers.
    read: >-
      Inside this ring a moth hangs in the air. A man lies on an iron bed with a red stain on his shirt, and a drop is on its way
      to the floor. It has an inch to go. There is a chair outside the wire, and the ground beneath it is worn.
    text: >-
      He is the owner's brother, shot by the bank's men on the day of the foreclosure, and he has about a minute left. The years
      that pour into the big pasture are drawn out of this one. $villain needs a larger fence to hold him stiller, until some
      century has a doctor good enough. Slackening the wire will start him again.
    checks:
      - {name: Study the wound, skill: knowledge, pass: "It could be mended in fifty seconds by someone ready, and the Hero now is.", fail: "It needs the Guild's infirmary, and a very fast run to the rift."}
    secret: The fast pasture is only the waste from a slow one, in which the owner's dying brother is being kept.
    hints:
      - The ranch has made a fortune, and all of it goes on medical journals.
      - Twice as much wire was dug up as has been strung on the range.
    ending: >-
      When the splice is eased, the drop falls. The party has one minute to save a man whom the record has dead, while three
      hundred people walk out of the gate. $agent can be at only one of the two places.
    thread: A man from $timeline heard every word that was said to him in that long second, and one of the visitors was from the Guild.
finales:
  - title: The splice
    place: {name: The Lazy Eight House, about: "A ranch house with new gilt furniture, and a wire running in at the parlour window."}
    clue: Both ends of the fence go into $place, and the owner sleeps beside them.
    read: >-
      The two ends meet on an iron winch, bolted through a good carpet. All the clocks in the room say something different.
      Someone is sitting in a rocker by the window, and then is standing by the winch, and the rocker has not had time to move.
    text: >-
      $villain says that those people had whole lives, with steady work, and that it is more than the bank would have left them.
      The winch takes ten slow turns to let out, once the owner is down. With each, the flicker beyond the window slows, until it
      is the same evening on both sides.
    maps: [mansion]
    foes:
      - {like: Outlaw, name: Regulator}
      - {like: Cowhand, name: Wire Stringer, abilities: [Loop of wire]}
    tactics: The owner flickers from Hero to Hero, and is never where the last shot went. The hands keep the doors.
    goal: defeat-leader
  - title: Closing the loop
    place: {name: Last Post Crossing, about: "A trestle over the basin's only river, where the two ends of the new fence are to meet."}
    clue: The new fence lacks only forty feet, at $place.
    read: >-
      Two wagons stand at the ends of the bridge, each with a bright strand running back to the horizon. Between them walks a
      figure in a shining hatband, with a pair of pliers. Behind you is the whole basin, with its smoke going up for supper.
    text: >-
      $villain needs a quiet minute to make the join, and must deal with the party first. The old loop has been run into the new,
      so whoever holds these two ends can pay out the years as slowly as they like. Far off, a line of people with bundles is
      waiting at the gate.
    maps: [bridge]
    foes:
      - {like: Noon Gunslinger, name: Range Detective}
      - {like: Hired Posse, name: Ranch Guards}
    tactics: The guards volley from the far bank. The owner stops one Hero dead with a loop, and the detective takes the shot.
clues:
  - The bank was paid off in one week, and $villain made the manager count it on his knees.
  - A gopher that chewed through a scrap of the wire left a ring of dust ten yards across.
  - The ranch buys no food or boots for two hundred hands, but has lately ordered a school bell.
handout:
  title: A bill on a post
  text: >-
    **HANDS WANTED. TEN DAYS, TEN DOLLARS.** Young and single preferred. Bring all the clothes you own. No letters, no visitors.
    *Time to be reckoned by the owner's clock.* Steady work for life.
complications:
  - A scrap of bright wire is tangled round a Hero's canteen, and whatever is put in it is stale in a moment.
  - The party's horses were left too near the fence, and one has had a foal.
  - A very old man insists that he is the sheriff's little boy, and the sheriff wants him run out of town.
treasure:
  - {name: A bracelet of bright wire, about: "What is put inside it ages a year in a day. It does wonders for cheese."}
  - {name: A fence rider's glove, about: "The hand that wears it can reach into any spell or field and take no harm, once."}
  - {name: An almanac from a town that never was, about: "It holds sixty years of good advice on cattle, weather and getting along."}
