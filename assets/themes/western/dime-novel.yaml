titles: [Print the Legend, The Kid Rides Again, Ten Cents a Killing]
timeline:
  names: [Perdition Wells, The Mescal Strip, Dos Cruces]
  setting: A border territory of adobe towns, where nothing much was ever supposed to happen
  technology: -1
  magic: 0
  security: -1
briefing: >-
  The record of $timeline has one gunfight in forty years, and both men missed. It is the most peaceable frontier that we have
  charted. Since spring it has had ninety, all at noon, all with excellent last words. They are being printed back east as fast as
  they happen, and every boy who reads one buys a pistol and a ticket. The Preservation Society means to put the public off the
  whole idea. Find out who is arranging this, before the excursion train arrives tomorrow.
change: >-
  $villain came west to write dime novels and found nothing to write about. So the author forged an insult, sold two farmers a
  pistol each, and took notes. There is now a company of actors to start the feuds, and a hidden rifle to see that the right man
  wins.
society: >-
  Only disgust will kill the fashion. $agent will see that tomorrow's duel goes wrong, with a crank gun, into the grandstand, and
  has hired a photographer. Four hundred trippers have tickets.
bonus: Nobody dies at noon
ally:
  role: The Sundown Kid, a dentist's clerk
  wants: To lose a gunfight and live
  faction: The town
  notes: Has won seventeen duels with both eyes shut, and is sick before each. Has never found a spent shell in the gun.
  icon: western-hat
witness:
  role: Engraver for the novels
  wants: To draw a landscape with nobody lying in it
  faction: The publishing house
  notes: Is handed each death scene to cut three days before it happens.
  icon: pencil
villain:
  role: Correspondent of an eastern publisher
  wants: One book that is still read in a hundred years
  faction: The publishing house
  notes: Passes for a harmless hanger-on with a notebook. Wrote six good quiet novels, which sold ninety copies.
  icon: quill-ink
boss: {like: Black Hat Hattie, attack: Presentation pistols, icon: quill-ink, abilities: [Cut short, Plot device]}
openings:
  - title: High noon again
    place: {name: Front Street, about: "A dusty street, with two worn places in it twenty paces apart."}
    read: >-
      The clock stands at a minute to twelve. A farm boy with the price tag still on his holster is calling somebody a yellow dog,
      and checking the words against a pamphlet. At the other end of the street, a small person in a beautiful hat is being pushed
      out of a door. There is a man selling peanuts.
    text: >-
      The one in the hat is $ally. If the duel goes ahead the boy drops, though the Kid's pistol never clears leather. If it is
      stopped, the crowd boos and a shot from nowhere takes off a Hero's hat. Either way the Kid begs for help. The boy had a
      letter saying that the Kid had insulted his sister, and he has no sister, but it was so well put.
    checks:
      - {name: Talk the boy out of it, skill: influence, pass: "He sits down and cries, and hands over the letter.", fail: "He draws, and must be knocked flat. The bullet meant for him breaks his arm."}
      - {name: Watch the rooftops, skill: observation, complex: true, pass: "One success: smoke, from the water tower. Three: someone in the crowd closed a notebook just before the shot.", fail: "The sun is in the Hero's eyes, as it was meant to be."}
  - title: Chapter one
    place: {name: The Noon Stage, about: "A coach with a luggage rack full of trunks, on a road with one picturesque bend."}
    read: >-
      Masked riders burst from the rocks, in very clean bandannas. The driver throws up his hands before he is asked. Then a real
      bullet hits a real horse, the team bolts for the drop, and a lone rider in a beautiful hat comes galloping to the rescue,
      screaming, with both arms round the horse's neck.
    text: >-
      The hold-up is staged, but nobody told the horses. The rider is $ally, who was tied to the saddle. Once the coach is
      stopped, the bandits leave, and one says "see you Thursday". Among the spilled mail is a bundle of next week's novel, with
      this rescue on the cover. In the picture the coach goes over.
    checks:
      - {name: Stop the team, skill: vehicle, pass: "The coach halts with one wheel in the air, and the mailbags are the party's.", fail: "Everyone jumps in time. The coach and the party's supplies go over."}
      - {name: Skim the novel, skill: knowledge, pass: "It ends with the Kid shot dead tomorrow, in front of a grandstand.", fail: "The last pages are uncut, and blow away."}
meetings:
  - title: Drawn from life
    place: {name: The Clarion Office, about: "A newspaper shop, with a locked back room that smells of boxwood."}
    clue: The pictures in the novels are cut at $place, and are very good likenesses.
    read: >-
      Wood blocks are drying on a rack, each with a man falling over. You know one of the faces, for you passed him just now,
      buying eggs. The engraver is at work on a new block, and looks from it to you, and corrects a nose.
    text: >-
      $witness gets the scenes in a hollow fence post, and for months put it down to good guessing. The engraver has saved every
      page of instructions, with notes such as "widow to be nearer". The publisher has a standing order to print whatever is wired
      from this office, unread. A true account, or a very dull one, would be on every news-stand in a week.
    checks:
      - {name: Get the manuscripts, skill: influence, pass: "Ninety killings, planned in the author's own hand.", fail: "The engraver gives up one page, and hides the rest as insurance."}
      - {name: Study the block of the party, skill: observation, pass: "It shows where the ambush will be, and from which side.", fail: "The Hero is drawn lying down, and finds it hard to shake off."}
  - title: Flowers for the subjects
    place: {name: Boot Hill, about: "A graveyard that had three graves at Easter, and now has a turnstile."}
    clue: Someone goes up to $place after closing, and changes the names on the markers.
    read: >-
      The boards say things like RATTLESNAKE JIM and THE DURANGO TERROR. A person with inky cuffs is going along behind them with
      a graver, cutting other words on the backs. This one says, James Olsen, kept bees.
    text: >-
      $witness drew them all, from instructions that came before the fights, and knows the handwriting. The shots all came from
      above, from a rifle. The engraver has been making a second book, of who they really were, and has the use of the publisher's
      wire. It wants only an ending and somebody to stand guard while it is sent.
    checks:
      - {name: Open the newest grave, skill: knowledge, pass: "A rifle ball, at a steep angle. It would convince any jury.", fail: "The same, but the turnstile keeper sees, and it is in the next chapter."}
      - {name: Gather the widows' stories, skill: influence, pass: "They will come to the duel tomorrow, in black, and stand in the street.", fail: "Most have been paid to say that he died game, and need the money."}
parleys:
  - title: Reserved seats
    place: {name: The Grandstand, about: "Four hundred seats of raw pine, facing a shuttered hat shop."}
    clue: A crate marked SEWING MACHINE has been delivered to the shop across from $place, and took six men to lift.
    read: >-
      Somebody is going along the benches with a tape, measuring the height of a seated chest. Across the street a shutter is open
      a crack, and there is a gleam of brass behind it. A camera has been set up, pointing at the seats.
    text: >-
      $agent has the figures. If the fashion runs on, this world gets a century of boys shooting each other over manners. One
      photograph of a dead child with a toffee apple ends it. The agent has not considered that a legend can also die of being
      laughed at, and will allow that the Society has little experience of that.
    checks:
      - {name: Sell the agent on a farce, skill: influence, steps: 1, pass: "If the crowd is jeering by five past twelve, the shutter stays closed.", fail: "The agent will wait for the first death, and then begin."}
      - {name: Get at the gun, skill: technology, pass: "It will fire once and fall to pieces.", fail: "It will jam after ten seconds, which is still a long time."}
  - title: A bad review
    place: {name: The Railroad Hotel, about: "An upstairs room, papered with yellow covers."}
    clue: A guest at $place has bought every number of the novels, and has been heard shouting at them.
    read: >-
      Ninety pamphlets lie in order on the bed, bristling with slips. Their reader has not shaved or slept. You are told that they
      are trash, that they are a crime against the record, and that number fifty-one is missing, and have you got it?
    text: >-
      $agent has become a devoted reader, and loathes it. The agent sets out the plan for the grandstand with the relish of
      someone who has been thinking in chapters, and can be brought up short by being told so. From the style, the agent has
      deduced that the author is always present, and always describes the weather from the shady side.
    checks:
      - {name: Point out whose kind of ending it is, skill: knowledge, pass: "The agent is appalled, and will try anything duller first.", fail: "The agent is offended, and adds dynamite."}
      - {name: Work through the slips together, skill: observation, pass: "Only one bystander is never described. The party knows who to look for.", fail: "It comes down to three, and takes until midnight."}
fights:
  - title: The obligatory brawl
    place: {name: The Bucket of Blood, about: "A saloon that was a tea room until May."}
    clue: The party has been challenged to show its faces at $place, in a note with a semicolon in it.
    read: >-
      The piano stops as you come in, on a signal. A large man looks at something written on his cuff, and says that they do not
      care for strangers here. The first bottle is made of sugar. The second is not.
    text: >-
      These are the author's players, who have been told to cripple one Hero for pathos. They are out-of-work actors, and
      frightened of their employer. Beaten, they show their parts for tomorrow, and mention that people who ask to leave the
      company get a death scene.
    maps: [tavern]
    foes:
      - {like: Saloon Bruiser, name: First Heavy}
      - {like: Card Sharp, name: Sinister Gambler}
      - {like: Cattle Rustler, name: Extras, abilities: [Tip the tables], late: true}
    tactics: They attack one at a time until it starts to hurt, and then all together. The extras come in on their cue.
  - title: The real Kid
    place: {name: The Water Tower, about: "A tank on stilts among the roofs, with a cushion and a heap of shells behind it."}
    clue: There is a glint from $place every day at a minute to noon.
    read: >-
      Planks have been laid from roof to roof. There is a parasol up here, a lunch pail, and a rifle with a brass telescope. Its
      owner is a grandmother in a duster, who puts down her sandwich and says that she does not do interviews.
    text: >-
      Mrs Pruitt has won all the Kid's fights, at five dollars each, and her nephews watch her back. She bears no grudge if
      beaten. She has been paid off for tomorrow, because the author wants to do that one personally.
    maps: [rooftops]
    foes:
      - {like: Noon Gunslinger, name: Hidden Rifle, attack: Buffalo gun, icon: winchester-rifle}
      - {like: Bandit, name: Nephew, attack: Bowie knife, icon: bowie-knife}
    tactics: The rifle falls back from roof to roof, and the nephews rush whoever is crossing a plank.
  - title: Constant readers
    place: {name: Tenderfoot Gulch, about: "A camp of new tents, where boys from the east practise on bottles."}
    clue: Forty runaways have come out to be outlaws, and are planning their first job at $place.
    read: >-
      They have shop-bought chaps and names like Deadeye. The oldest might be nineteen. They have tied the bank clerk to a cactus,
      because it is in number thirty, and now they have seen you, and are delighted. All the guns are real.
    text: >-
      They have never seen a wound, and the first one takes the heart out of most of them. A hired agitator keeps them at it.
      Afterward they want their mothers, and will do anything to help. Each was sent a free ticket, by somebody who has a use for
      a gang that can be wiped out.
    maps: [canyon]
    foes:
      - {like: Outlaw, name: Boy Desperado}
      - {like: Hired Posse, name: Subscribers, attack: Mail-order rifles}
      - {like: Snake-Oil Seller, name: Circulation Agent, abilities: [Stirring speech]}
    tactics: They stand in the open in attitudes. They surrender all together once the agent is down.
twists:
  - title: The ninety
    place: {name: The Back Lot, about: "A hidden valley with a bunkhouse, a vegetable patch and a great many people playing horseshoes."}
    clue: The undertaker's wagon goes on past the graveyard at night, to $place, and comes back lighter.
    read: >-
      A man waves to you from a bean row. You have seen his grave. About half of the famous dead are here, getting fat, and they
      ask eagerly how their numbers are selling. When you ask about the other half, they say that those must be at the other
      ranch.
    text: >-
      There is no other ranch. $villain offers every loser a faked death and a pension, which is why they go to it so bravely. The
      rifle is told to miss when sales are good. The undertaker has been patching up the lucky ones. $ally has been promised the
      same for tomorrow, has kept it from the party, and believes it.
    checks:
      - {name: Make them count, skill: influence, pass: "They go down the list, and grow quiet. They will walk into town at noon, all forty-four.", fail: "They do not want to know. Three come."}
    secret: The duellists all agree to it, having been promised a faked death. Only half of them get one.
    hints:
      - The dying men's last words are word perfect, and one of them was seen to wink.
      - The town's undertaker buys more bandages than nails.
    ending: >-
      Forty-four dead men strolling up the street would make the whole legend a joke, and $agent would pack up the gun. It would
      also tell forty-six widows, who have been getting cheerful letters, that theirs are not coming.
    thread: Somebody is still sending letters to the widows of $timeline, and the handwriting is perfect.
  - title: The subscription list
    place: {name: The Merchants' Association, about: "A room over the bank, with a long table and a chart that goes up."}
    clue: The town's shopkeepers meet every Monday at $place, and always know which day to order extra beer.
    read: >-
      The chart on the wall is labelled VISITORS. Beside it is a slate with next month's dates, and names, and a note that the
      Swede has no family and would do for the ninth. The mayor is asleep under a newspaper. The chairs are still warm.
    text: >-
      The well was failing and the town had a year to live, until the first killing filled the hotel. Now the association picks
      the victims and holds the author's debts. $villain has tried to stop, and is killing off the Kid to end the series. The
      merchants have already chosen a new hero, and it is one of the party. $ally knew nothing, and has been to dinner with all of
      them.
    checks:
      - {name: Take the minute book, skill: sneak, pass: "Every vote is recorded, with a proposer and seconder.", fail: "The mayor wakes, and the party has one page and a head start."}
    secret: The town's merchants choose who dies, for the trade it brings. The author wants to stop, and can think of only one way.
    hints:
      - The hotel built forty new rooms a month before it had any reason to.
      - The later novels are full of hints that the narrator is being kept against their will.
    ending: >-
      The minute book would hang the whole main street, and the town would blow away. The party can publish it, or hold it over
      them while they put on a harmless show with blanks, twice daily. $agent finds that the record has room for a show.
    thread: A publisher in $timeline has brought out the first number of a series about the Heroes, and it is accurate about next week.
finales:
  - title: The last number
    place: {name: Depot Street, about: "The widest street in town, swept and roped off, with bunting."}
    clue: The Kid is billed to meet a Mysterious Stranger at noon, in $place.
    read: >-
      Four hundred people in travelling clothes fall silent. At the far end of the street stands a figure all in black, with
      silver pistols, and a pencil behind one ear. It calls out a challenge so well made that several ladies write it down.
    text: >-
      $villain has practised every day for a year, and has written both endings. The author is glad to take the party in place of
      the Kid. The crowd thinks it a show. Each time a Hero makes the author look foolish, a laugh goes up, and the shutter across
      the street closes a little.
    maps: [street]
    foes:
      - {like: Outlaw, name: Supporting Villain}
      - {like: Hired Posse, name: The Company}
    tactics: The author keeps to the middle of the street and the best light. The rest break character and run when the author falls.
    goal: defeat-leader
  - title: Revisions
    place: {name: The Property Barn, about: "A barn full of costumes, coffins and painted rocks, with a desk in the loft."}
    clue: A lamp burns all night in $place, where someone walks up and down, trying out last words.
    read: >-
      Ninety hats hang on ninety nails, each with a hole in it. Pages come drifting down from the loft. A voice up there reads
      out, "The strangers entered, little knowing", and then says no, and you hear a pistol cocked.
    text: >-
      $villain asks each Hero how to spell their name. The author will not be taken before the book is done, and has mined the
      scenery. The finished chapters are a full confession. It is nearly noon when the fight ends, and the crowd outside is
      waiting for somebody to give it something.
    maps: [warehouse]
    foes:
      - {like: Powder Monkey, name: Effects Man}
      - {like: Saloon Bruiser, name: First Heavy}
    tactics: The effects man blows up the cover, a piece at a time. The author shoots from behind whatever is left.
clues:
  - $villain has been at every one of the ninety fights, and has never once ducked.
  - All the insulting letters are on the same paper, and all spell "varmint" with a flourish.
  - The novels take nine days to print and ship, and arrive two days after the events.
handout:
  title: The back of a yellow pamphlet
  text: >-
    **NEXT WEEK! No. 91! THE SUNDOWN KID'S LAST STAND!** See it happen! Special train, luncheon included. Children half price.
    *The publishers guarantee a fatality or your money back.*
complications:
  - A Hero has been given a nickname and a price on their head, and a boy of twelve has come to collect.
  - A party of tourists follows the Heroes everywhere, and asks them to do that again.
  - Half the cartridges in town are blanks, and the boxes have been mixed up.
treasure:
  - {name: A beautiful hat, about: "Whoever wears it is assumed to be the fastest gun present."}
  - {name: A waistcoat with a bladder of red ink, about: "It gives one thoroughly convincing death."}
  - {name: "A quiet novel, signed", about: "An hour with it is as good as a night's rest. Nobody else has ever read it."}
