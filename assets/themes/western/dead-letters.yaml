titles: [Yours Truly, The Kindest Post Office in the West, Return to Sender]
timeline:
  names: [Bitter Creek, The Ophir Diggings, Esperanza Territory]
  setting: A worked-out goldfield, two thousand miles of bad road from anybody's home
  technology: -1
  magic: 0
  security: -1
briefing: >-
  The gold in $timeline ran out two years ago. In the record the miners write home and say so, and the rush ends. But every letter
  that leaves the place says that the writer is well and getting rich, including those from men whom we know to be dead. Now their
  families are coming to join them, nine hundred wagons, late in the year, toward a town with food for a fortnight. They reach the
  pass tomorrow. The Preservation Society is waiting there. Find out who is writing, and get the truth to those wagons.
change: >-
  $villain, the postmaster, could not bear to send a dying boy's last letter, and wrote a better one. Now every letter is
  improved, in both directions, and four hundred dead men keep up their correspondence. Road agents are paid to see that no other
  word gets out.
society: >-
  The rush must end in a horror that every newspaper will carry. $agent will move the trail markers, and lead the wagons into a
  blind canyon a day before the snow.
bonus: The wagons turn for the valley before the snow
ally:
  role: Express rider
  wants: To deliver one letter that says what it said when it was posted
  faction: The mail service
  notes: Rode ahead from the wagons, and has carried the good news for two years, proudly. Has never lost a bag.
  icon: horse-head
witness:
  role: Sorting clerk
  wants: To stop being seven different husbands
  faction: The post office
  notes: Can do any handwriting, and no longer has one of their own. Is in love with a woman in the wagons, as somebody else.
  icon: envelope
villain:
  role: Postmaster
  wants: That nobody should ever open an envelope and have to sit down
  faction: The post office
  notes: Once got such a letter, four lines long. Knows the name of every child of every man in the graveyard.
  icon: post-stamp
boss: {like: Supervisor Quill, attack: Sleeve pistol, icon: post-stamp, abilities: [Cancelled, Parcel string]}
openings:
  - title: The first to arrive
    place: {name: Nugget Street, about: "A street of fallen tents and shut saloons, with one freshly painted building."}
    read: >-
      A woman in her best bonnet has got down from a mule, with two children and a parlour clock. She is asking for the big white
      house with the porch. The men in the street, who are boiling a boot, cannot look at her. One of them is wearing her
      husband's coat, and she has just seen it, and has a pistol in her muff.
    text: >-
      Her husband died a year ago, and she had a letter from him last month. She will shoot the man in the coat unless she is
      stopped. $ally brought her on ahead of the wagons as a favour, and is as stunned as she is. The miners all wrote home to say
      do not come, and have had loving replies agreeing not to.
    checks:
      - {name: Take the pistol, skill: influence, pass: "She gives it up, and her bundle of letters with it.", fail: "It goes off and wounds him. The town has no doctor, so it falls to the party."}
      - {name: Compare the letters, skill: observation, complex: true, pass: "One success: the hand is perfect, but the spelling gets better. Three: all the later ones are in post office ink.", fail: "They are so good that the Hero has to go and stand outside."}
  - title: The bag
    place: {name: Sorrow Grade, about: "A steep trail above a river, with a view of dust on the eastern horizon."}
    read: >-
      A pony comes round the bend with an empty saddle. Its rider is over the edge, hanging from a root by one hand and holding a
      mailbag with the other. A ragged man is lying on the brink, reaching down. He is reaching for the bag.
    text: >-
      The rider is $ally, and will not let go of the mail. The ragged man is a miner who wants his letter back, to add a line.
      When the bag is opened, his letter says that he has bought a piano. He wrote that he had scurvy and that they must stay at
      home. The dust on the horizon is the wagons.
    checks:
      - {name: Bring up rider and bag, skill: athletics, pass: "Both are safe, with two hundred letters for evidence.", fail: "The rider is safe. The letters go down the river, all but one."}
      - {name: Examine the seals, skill: technology, pass: "Each was steamed and closed again before it was postmarked. It is done at the office.", fail: "They look untouched, and the rider is angry at the suggestion."}
meetings:
  - title: Seven husbands
    place: {name: The Boarding House, about: "A lodging with one tenant, and seven hats on seven pegs."}
    clue: A lamp burns all night at $place, where the lodger is heard talking in different voices.
    read: >-
      The lodger puts on a dead man's hat, thinks for a moment, and begins to write with the left hand, breathing through the
      mouth. There is a card on the wall for each hat. One says, Tom, calls her Birdie, bad at sums, do not mention the baby.
    text: >-
      $witness does the dead, and the postmaster does the living. None of the true letters has been destroyed, for that would be
      against regulations. They are all in sacks, sorted and ready. The families will believe no stranger against two years of
      good news, but they would believe those. The clerk dreads what Birdie will say.
    checks:
      - {name: Persuade the clerk to own up, skill: influence, pass: "The clerk will ride to the wagons, and has the key to the sacks.", fail: "The clerk gives up Tom's real last letter, and locks the door."}
      - {name: Read the cards, skill: knowledge, pass: "The party knows the wagon captain's private name for her husband, which will get them a hearing.", fail: "There are four hundred, and they blur."}
  - title: Research
    place: {name: Miners' Rest, about: "A hillside of graves, each with a small tin box on a post."}
    clue: Someone from the post office goes up to $place on mail days, and reads aloud.
    read: >-
      Every grave has a letter box. A clerk in sleeve garters is standing at one, reading out that the calf has been sold and
      Susan has a tooth. Then the clerk waits a little, pencil ready, in case there is any reply.
    text: >-
      $witness delivers the mail as addressed, and then answers it. It had seemed harmless until the wives began to sell their
      farms. The clerk tried to write them a discouraging winter, and the postmaster corrected it. The true letters are all kept
      at the office, and nothing else will turn the wagons. There is a green valley three days south of the pass.
    checks:
      - {name: Get the way to the valley, skill: outdoors, pass: "The party can take wagons there, even in snow.", fail: "The party has a rough idea, and will lose a day and some oxen."}
      - {name: Ask what the dead really said, skill: influence, steps: -1, pass: "The clerk has them by heart, and will recite them to anyone.", fail: "The clerk begins, and cannot go on."}
parleys:
  - title: The signpost
    place: {name: Two Forks, about: "A parting of the trail, below a sky like a slate."}
    clue: Somebody has been seen at $place with a pot of paint and a post-hole digger.
    read: >-
      The new sign is very well made. It says CUT-OFF, GOOD GRASS, and points up a canyon with a pretty stream. The painter is
      ageing it with cold tea. A single flake of snow lands on the wet lettering.
    text: >-
      $agent says that there are forty thousand more packing, back east, and that only a catastrophe travels faster than good
      news. About a third of the nine hundred families will survive, and what they eat will be remembered for a century. The agent
      would accept four thousand true letters reaching the newspapers instead, but doubts that anyone would print anything so
      dull.
    checks:
      - {name: Show the agent one true letter, skill: influence, pass: "The agent reads it twice, and will leave the old sign up until tomorrow noon.", fail: "The agent says that it lacks incident, but keeps it."}
      - {name: Mark the true trail, skill: outdoors, pass: "Any scout will see the party's blazes and doubt the sign.", fail: "The snow will cover them by morning."}
  - title: The guide
    place: {name: The Wagon Camp, about: "Nine hundred wagons in rings, with fiddles going, and the last of the flour being made into cake."}
    clue: The wagons have hired a wonderful new guide, who is to be found at $place.
    read: >-
      They are throwing out their stoves and blankets to make better time, since there will be plenty where they are going.
      Everyone wants to show you a letter. By the captain's fire sits a guide in very new buckskins, with somebody's baby on one
      knee.
    text: >-
      $agent has been with them for a week, and has been given a quilt. The agent does not stop the party from telling the truth,
      and they are laughed at, then asked to leave. Walking them out, the agent says that if these people can be made to believe
      it by the fork, and to write home, there will be no need for the canyon.
    checks:
      - {name: Plant a doubt, skill: influence, steps: 1, pass: "The captain has wondered why her husband stopped complaining. She will halt one day.", fail: "She has the party put out of camp, and hurries on."}
      - {name: Save the blankets, skill: vehicle, pass: "A wagonload is gathered up behind them, and will save lives whatever happens.", fail: "The party is taken for scavengers, and loses half."}
fights:
  - title: Nothing gets out
    place: {name: Toll Rock, about: "A narrows on the only road east, with a hut on top."}
    clue: Miners who set off to warn their families get as far as $place.
    read: >-
      A man with a bundle is being walked back down the road by two masked riders. They have not taken his watch. They have taken
      a scrap of paper out of his boot, and now one of them is asking whether you have anything to declare, such as news.
    text: >-
      These road agents steal only words, and are paid in stamps. Behind the hut is a pit with thirty would-be messengers in it,
      fed and well, who have each been given a nice letter from home. Any of them is known to somebody in the wagons.
    maps: [canyon]
    foes:
      - {like: Outlaw, name: Road Agent}
      - {like: Cowhand, name: Catcher}
    tactics: The catchers rope anyone who makes for the east end, and the agents cover them from the rocks.
  - title: Men of property
    place: {name: The Bonanza Saloon, about: "A bar with nothing to drink, where the miners are building a false front."}
    clue: Some of the miners have seen what was written in their names, and are meeting at $place to keep it up.
    read: >-
      They have painted rocks yellow. One has made a top hat out of tar paper. Their leader says that his wife has thought well of
      him for two years, for the first time, and that he will have one day of it when she comes if he has to kill you.
    text: >-
      They are weak with hunger and fight from shame. Afterward they admit that they have no plan for the second day. If they are
      told what their wives really wrote, which the post office has kept, they will help to carry the sacks.
    maps: [tavern]
    foes:
      - {like: Saloon Bruiser, name: Paper Millionaire, attack: Pick handle}
      - {like: Bandit Gang, name: Sourdoughs, attack: Shovels, icon: mining}
      - {like: Powder Monkey, name: Old Blaster, late: true}
    tactics: They come on in a rush, and tire quickly. The blaster has to be fetched from the privy.
  - title: The wire
    place: {name: Telegraph Bridge, about: "A river crossing, where the new telegraph has been six months getting over."}
    clue: The telegraph would have reached town by now, but something keeps happening to it at $place.
    read: >-
      The poles march down to the far bank and stop. A lineman is up the last one, hugging it, while people in flour-sack hoods
      saw at the bottom. One of them has a mailbag full of dynamite.
    text: >-
      The postmaster cannot improve a telegram. If the wreckers are beaten, the line can be working in an hour, and the party can
      reach every newspaper in the east, ten words at a time. The wreckers' orders are on a postcard, and end by hoping that their
      colds are better.
    maps: [bridge]
    foes:
      - {like: Powder Monkey, name: Wrecker}
      - {like: Cattle Rustler, name: Hooded Carriers, abilities: [Stampede the mules]}
    tactics: The wreckers throw at the bridge as readily as at the party. The carriers shoot from the bank, and scatter early.
twists:
  - title: The other end
    place: {name: The Dead Letter Room, about: "A dry mine gallery, shelved to the roof, with two years of true mail in it."}
    clue: The post office rents $place, and sends a barrow there every night.
    read: >-
      The outgoing letters fill one wall. The other wall is the incoming, as they were before they were improved, and you open
      one. It says that the bank has taken the farm. The next says cholera. The next says, we have nowhere else, we are coming
      whatever you say.
    text: >-
      The east has failed too. The families are refugees, and have been putting a brave face on it, and would have come if the
      letters had promised them nothing. $villain is the only person who has read both sides, and has kept two sets of desperate
      people alive on each other's imaginary luck. There is no home to turn the wagons back to.
    checks:
      - {name: Sort for something useful, skill: observation, pass: "Between them they have seed, tools, a doctor and a millwright. They could make a go of the south valley.", fail: "It takes all night, and the party knows only how bad it is."}
    secret: The families are as ruined as the miners, and have nothing to go back to. The postmaster has been hiding each side's despair from the other.
    hints:
      - The wagons carry headstones and house doors, which nobody takes on a visit.
      - No miner has had a word of bad news from home in two years, not so much as a dead cow.
    ending: >-
      Both sides can be handed the truth at the fork, and meet as beggars, and go south together. Or the party can deliver only
      enough to turn them. $agent needs a story for the newspapers, and will take a false report that they all died.
    thread: A valley in $timeline is full of people who are officially dead, and somebody has started getting letters from them.
  - title: The strike
    place: {name: The Last Hope Shaft, about: "An abandoned working, with a new lock on it and a path to the post office."}
    clue: The letters have gold dust in their folds, and the mud on the postmaster's boots is from $place.
    read: >-
      The candle goes up, and the wall answers it. The seam is as wide as a door and runs out of sight. Somebody has been picking
      at one corner with a letter knife, a pinch at a time.
    text: >-
      $villain found it a year ago, and has been sending a little home in each dead man's name. It has kept four hundred families.
      The postmaster has not told the town, knowing what a real strike would bring, and called the wagons here to give it to the
      widows. It had not occurred to the postmaster that gold cannot be eaten, or that the pass would close.
    checks:
      - {name: Judge the seam, skill: knowledge, pass: "It is the richest in the world, and is not in the record. One keg of powder would hide it for ever.", fail: "It is rich, and a miner has followed the party in."}
    secret: There really is gold. The postmaster has found it, and summoned the families to share it, without a thought for the winter.
    hints:
      - The letters from dead men have all had money in them, and the money is good.
      - The postmaster's salary is nine dollars a month, and the road agents cost ninety.
    ending: >-
      The wagons must still go south or starve. If they hear of the gold they will not, and forty thousand more will follow. The
      party can tell them the whole truth, or improve it a little, as the postmaster would. $agent has a keg of powder to lend.
    thread: One envelope of dust from $timeline has reached an assayer who knows exactly what it means.
finales:
  - title: General delivery
    place: {name: The Post Office, about: "The one painted building in town, with geraniums, and steam coming from the back."}
    clue: Every letter in the territory passes through $place, and stays there overnight.
    read: >-
      Six kettles are on the boil. The pigeonholes go up to the rafters. Behind the counter a small, tidy person looks at you over
      a pair of spectacles with real concern, and says that there is something here for each of you, from someone you miss.
    text: >-
      $villain has written each Hero the letter that they would most like to get. Ask the players who it is from. The postmaster
      fights only when they ask for the true mail, and then like a cornered cat. The keys to the sacks are on the watch chain, and
      a fast wagon could reach the fork by morning.
    maps: [warehouse]
    foes:
      - {like: Outlaw, name: Road Agent}
      - {like: Cattle Rustler, name: Mail Carriers, abilities: [Topple the sacks]}
    tactics: The postmaster ties up whoever comes over the counter. The others fire from behind the mailbags, and stop when the postmaster does.
    goal: defeat-leader
  - title: The welcome
    place: {name: Welcome Arch, about: "A ruined relay station below the pass, dressed with pine boughs and a banner."}
    clue: The postmaster has loaded all the true letters on a wagon and driven to $place, with a can of lamp oil.
    read: >-
      The banner says HOME AT LAST. Under it is a heap of mailbags as high as a haystack, and someone in a neat cap is walking
      round it with a can, weeping. Down the trail you can hear singing, and the first wheels. It has begun to snow.
    text: >-
      $villain has never destroyed a letter, and keeps putting off the match. The postmaster asks only that they be happy for one
      more mile. The wagons come up as the fight ends. Somebody must stand on the heap and begin calling out names.
    maps: [ruin]
    foes:
      - {like: Outlaw, name: Road Agent}
      - {like: Cowhand, name: Catcher}
    tactics: The catchers drag Heroes away from the bags, and the agents shoot from the broken walls. The postmaster stays by the heap.
clues:
  - $villain asks after people's relations by name, including some that they had never mentioned.
  - The post office uses ten times as much paper as it sells.
  - No true letter has been destroyed. It is against the regulations, and the postmaster knows them by heart.
handout:
  title: A letter home
  text: >-
    My dear Birdie, I am in **the best of health** and the claim does better every day. I have built the porch you wanted. My
    cough is quite gone. Do not fret if I seem changed. *I find I can say things on paper now that I never could before.* Your
    Tom.
complications:
  - A dying miner asks a Hero to take down a letter, and to make it sound better than it is.
  - A bride has arrived by post to marry a man who has been dead since before he proposed.
  - The snow comes six hours early, and the only sledge in town is the hearse.
treasure:
  - {name: A forger's pen, about: "It writes in the hand of anyone whose hat the holder is wearing."}
  - {name: An express rider's saddlebag, about: "Nothing put in it can get wet, burned or lost before it is delivered."}
  - {name: A letter with no address, about: "Whoever opens it finds the words that they most needed. It works once, and is not true."}
