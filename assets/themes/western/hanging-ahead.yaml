titles: [Guilty in Advance, The Sins of the Grandsons, Court Is Early]
timeline:
  names: [Fort Clemency, The Ninth Circuit, Redemption Territory]
  setting: Ten thousand square miles of scrub, with one court and no appeal
  technology: -1
  magic: 1
  security: 2
briefing: >-
  People are going missing from the future of $timeline, whole families at a time. So far they are no loss, being poisoners, slum
  landlords and one dictator. The cause is in the frontier years, where a court has begun hanging blameless settlers for what
  their descendants will do. Each also had descendants who did no harm, and we are short eleven thousand of those. A big assize is
  set for tomorrow. The Preservation Society has a remedy, and you will not like it. Stop the hangings.
change: >-
  $villain, the circuit judge, once let a boy off, and he grew up to burn a school. Afterward the judge took from a drifter's
  saddlebag a Society register of the next two centuries' crimes, with family trees. The judge has been working through it in
  order.
society: >-
  The lost villains are needed, and must be bred again from the nearest stock. $agent will take the hanged settlers' brothers and
  sisters, marry them by force as the tables require, and see that their children are raised cruelly enough.
bonus: Nobody hangs, and nobody is married at gunpoint
ally:
  role: Defence lawyer, self-taught
  wants: To win one case
  faction: The accused
  notes: Has lost twenty-three in a row, and has walked every client to the steps. Owns one law book, with the end missing.
  icon: scales
witness:
  role: Hangman
  wants: To be told that the book is never wrong, or else that it is
  faction: The court
  notes: Is good at the work, and gentle. Asks each of them what they would have named the children.
  icon: lasso
villain:
  role: Circuit judge
  wants: That no mother should ever again ask why nothing was done
  faction: The court
  notes: Takes no bribe and no pleasure. Carries a scorched slate, and reads the victims' names before each sentence.
  icon: gavel
boss: {like: Hanging Judge, attack: Gavel, icon: gavel, abilities: [Sentence of the court, "Order, order"]}
openings:
  - title: The wedding party
    place: {name: Juniper Church, about: "A plank church on a rise, with rice on the step."}
    read: >-
      The bride and groom come out into the sun, and six deputies are waiting. One reads from a paper that the pair are charged
      with a train wreck, to be committed by their grandson in seventy years. The bride's father has reached the shotgun in his
      wagon. Nobody has noticed but you.
    text: >-
      If he fires, the deputies will kill the whole party of guests. They are decent men, who have been read the list of the dead
      in that wreck. $ally pushes forward with a law book, asks for bail, and is refused. The couple go to the fort for tomorrow's
      assize, with thirty others, unless the Heroes spirit them off now.
    checks:
      - {name: Get the gun away from the father, skill: athletics, pass: "Nobody is hurt, and the chief deputy owes the party a kindness.", fail: "It goes off into the church bell, and the father is arrested too."}
      - {name: Read the warrant, skill: knowledge, complex: true, pass: "One success: the details are true history. Three: it is copied from a Society form, reference number and all.", fail: "The deputy takes it back, and asks how the Hero's name is spelled."}
  - title: The hanging tree
    place: {name: Lone Cottonwood, about: "The only tree for thirty miles, with the bark worn off one limb."}
    read: >-
      A schoolmistress sits on a horse with her hands tied and a rope round her neck. The placard on her says POISONED A
      RESERVOIR, and a date a century off. Her escort has ridden away, not caring to watch. The horse has seen some grass, a few
      steps on.
    text: >-
      She has about as long as the horse's patience. $ally is coming over the plain on a mule, waving a stay of execution that is
      not valid. The woman is not sure that she should be saved, for she has been shown the pictures. If she lives, the Chronoline
      reports four hundred people back in the future, of whom one is a poisoner.
    checks:
      - {name: Hold the horse, skill: outdoors, pass: "She is got down unhurt, and can describe the book and where it is kept.", fail: "It bolts, and the rope must be cut in the air. She cannot speak for a day."}
      - {name: Tell her about the other three hundred and ninety-nine, skill: influence, pass: "She wants to say that in court.", fail: "She thanks the party, and goes to give herself up."}
meetings:
  - title: Twenty-three names
    place: {name: The Rope Walk, about: "A long shed behind the fort, where somebody has been carving small wooden animals."}
    clue: The hangman has ordered no rope for tomorrow, and has not left $place in two days.
    read: >-
      There is a shelf of toys, each with a name on it. None of the names belongs to anybody. The carver says that this one would
      have been Alice, and blows the dust off a horse.
    text: >-
      $witness has seen the book after a hanging. The crime fades from the page, and by morning it is back, with another name
      beside it. The train is still wrecked. The judge never turns back to a finished page, and nobody has dared to suggest it.
      The hangman will say so in open court, if someone else speaks first.
    checks:
      - {name: Stiffen the hangman, skill: influence, pass: "The hangman will testify, and the trap will be found to stick.", fail: "The hangman will not speak, but marks the pages with a straw."}
      - {name: Work out why the crimes return, skill: knowledge, pass: "The wreck is caused by a cheap bridge. The book lists causes too, in the small type.", fail: "It looks like fate, which is no help to anyone."}
  - title: The ones who were let down easy
    place: {name: Dead Man's Spring, about: "A seep in the rocks, with more washing hung out than one person needs."}
    clue: The hangman buys flour for six and drives it out to $place.
    read: >-
      Five people with scarves round their necks are sitting very still in a cave. One is darning a hood. The person who brought
      the flour has stepped between you and them, holding a rope as if hoping that you will not make it necessary.
    text: >-
      $witness has a harness, and has saved five of the twenty-three. The judge has not noticed, because people in hiding found no
      families, and their pages changed like the rest. In every case, living or dead, the same crime came back under a new name.
      That is proof that the hangings do nothing, but showing it means showing the five.
    checks:
      - {name: Ask the five to come forward, skill: influence, steps: 1, pass: "They will walk into court together, scarves off.", fail: "One will. The others leave for the border tonight."}
      - {name: Cover the trail, skill: outdoors, pass: "The deputies never find the spring.", fail: "A tracker picks it up, and the five must be moved."}
parleys:
  - title: The stud book
    place: {name: The Matrimonial Agency, about: "A new shopfront with lace curtains, and shackles behind the counter."}
    clue: The kin of the hanged have all had proposals of marriage, by the same post, from $place.
    read: >-
      Charts cover the walls, like a horse breeder's. A girl of eighteen and a man of sixty sit on a sofa, not looking at each
      other. The proprietor is giving them a pamphlet on the raising of their son, and has underlined the part about the cellar.
    text: >-
      $agent admits that the register is the Society's, and was lost by carelessness. Without its monsters the future lacks the
      laws that were made to stop them. The agent is working from theory, and has not seen the book since the hangings began.
      Proof that the crimes refill themselves would make the whole scheme needless, and the agent would be thankful.
    checks:
      - {name: Get a day to bring proof, skill: influence, pass: "The weddings are put off until the court rises.", fail: "All but this one, which the party must stop some other way."}
      - {name: Spoil the charts, skill: sneak, pass: "The agent spends tomorrow trying to marry two mules.", fail: "One chart is spoiled, and the agent starts one for a Hero."}
  - title: A friend of the court
    place: {name: The Fort Stockade, about: "A log pen, where thirty-two people are waiting to be tried for their families."}
    clue: A visitor has been going among the prisoners at $place, offering to save some of them.
    read: >-
      The prisoners have sorted themselves by crime, and the embezzlers' grandparents will not sit with the murderers'. A
      well-dressed visitor is handing out nine tickets. They are going to the people whom everyone else is avoiding.
    text: >-
      $agent will break out the nine whose descendants are the worst, since history leans on those, and leave the rest to hang as
      a distraction. The nine will be kept on a Society farm, and their children brought up to specification. The agent asks the
      party to help with the wall, and would trade a good deal to get the register back.
    checks:
      - {name: Trade the book for all thirty-two, skill: influence, pass: "If it is in the agent's hands by sunset tomorrow, there will be no farm.", fail: "The agent will take the book and release all but one, the dictator's grandmother."}
      - {name: Look over the wall, skill: technology, pass: "The party could open it themselves, quietly, in ten minutes.", fail: "A sentry sees, and the guard is doubled."}
fights:
  - title: Serving papers
    place: {name: Olsen's Crossing, about: "A plank bridge on the road to the border, with a wagon stuck on it."}
    clue: A family that is in the book is running for the border, and will be caught at $place.
    read: >-
      The wagon has a wheel through the planks. There are five children under the cover, and the deputies want only the second
      youngest. Their sergeant has taken off his hat to explain. Then he sees you, and puts it on again.
    text: >-
      The deputies believe that they are saving six hundred lives, and fight hard and fairly. The sergeant keeps all his old
      warrants. If the party goes through them with him, they find that he has now been sent out twice for the same crime, with a
      hanging in between. He stares at that for a long time.
    maps: [bridge]
    foes:
      - {like: Deputy, name: Court Deputy}
      - {like: Sheriff, name: Sergeant of the Court}
    tactics: They call on each Hero to drop it before they fire, and keep to cover. They will not shoot toward the wagon.
  - title: The injured parties
    place: {name: The Temperance Hall, about: "A meeting room, hung with portraits of people who have not been born."}
    clue: The ancestors of the victims have formed a league, and are handing out rifles at $place.
    read: >-
      They wear black armbands for their great-grandchildren. A woman is weeping over a girl who will drown in ninety years. On
      the platform a man is saying that the court is too slow, and that there is a list, and that those are the people who have
      been helping the defence.
    text: >-
      The league means to burn the stockade tonight with everyone in it. Their list was copied by the court's clerk. Half of those
      in the hall are on it as well, further down, and showing them so ends the league for good.
    maps: [tavern, temple]
    foes:
      - {like: Outlaw, name: Bereaved in Advance}
      - {like: Angry Mob, name: The League}
    tactics: The mob surges forward while the riflemen shoot over it. They scatter when their speakers are down.
  - title: The unborn
    place: {name: Potter's Field, about: "Twenty-three graves, and around them a great many small dents in the ground."}
    clue: Riders have been seen at $place after dark, in clothes that are not the fashion yet.
    read: >-
      They come up out of the heat shimmer, hundreds deep. There are nurses, and soldiers of wars you do not know, and a man in a
      paper hat. Most only stand and look. But the ones in front have been hanged for, and have nothing to lose, and want to
      borrow your lives.
    text: >-
      These are the descendants who will not now exist. The few wicked ones attack. When they are beaten the others come forward,
      and a nurse asks why nobody read out her page. They will come to the court if they are called as witnesses, though they can
      only stand at the windows.
    maps: [graveyard]
    foes:
      - {like: Stray Echo, name: Unborn Killer}
      - {like: Ghost Riders, name: The Disinherited}
    tactics: The killers each fix on one Hero, and the riders pass through the rest. They thin away as they are hurt.
twists:
  - title: The last page
    place: {name: The Judge's Lodging, about: "A whitewashed room with a cot, a Bible and a noose, neatly coiled."}
    clue: The judge's housekeeper has found something under the bed at $place, and wants the defence to see it.
    read: >-
      It is a page, cut out with a razor. The crime at the top is the worst in the book, and the number has six noughts. The
      family tree runs down to a single root. Pinned to it is a warrant, signed and dated for tomorrow night, and a child's
      drawing of a person in a black gown.
    text: >-
      The root is the judge's own granddaughter, who is five. $villain found the page first, and has hanged twenty-three strangers
      in order to have the right, or the nerve, to do it. To admit now that the book can be wrong is to have killed them for
      nothing. The child is at the fort, and has been promised a picnic.
    checks:
      - {name: Read the small type, skill: knowledge, pass: "The line turns bad because of a child who was tried for her life by her own kin. The judge is the cause.", fail: "The party cannot make it out, but knows where the picnic is to be."}
    secret: The worst criminal in the book descends from the judge. All the other hangings are a way of working up to that one.
    hints:
      - The judge has been taking the cases in order, but more and more slowly.
      - The book has a stub at the back, where a leaf has been cut out.
    ending: >-
      Shown the cause, the judge asks to be hanged. The child then needs raising by someone, and kindness may cost the record its
      greatest monster. $agent wants her for the Society's farm. The party can give her to $ally instead, and see what history
      does.
    thread: The worst crime in the future of $timeline has no name beside it now, and is still going to happen.
  - title: The drifter
    place: {name: The Trading Post, about: "A store where dead men's goods are sold, with one saddle that nobody will buy."}
    clue: The saddlebag that held the book is still for sale at $place, and there is something in the lining.
    read: >-
      The stitching is too fine for any hand. In the lining is a printed slip. It says FIELD TRIAL SEVEN, and that the item is to
      be left where a conscientious official will find it. There is a space for results, and somebody has been filling it in.
    text: >-
      The book was planted. An office of the Society wished to learn whether history can be pruned, and chose $villain for being
      honest. It also arranged the school fire, to prepare the ground. $agent was told that the book was lost, and has been sent
      to tidy up in ignorance. The boy whom the judge let off was innocent both times.
    checks:
      - {name: Trace the handwriting, skill: observation, pass: "It is the court clerk's, who left this morning, and dropped a Society badge in the haste.", fail: "The slip begins to fade, and must be shown to someone within the hour."}
    secret: The Society planted the book as an experiment, and set the fire that made the judge willing to use it.
    hints:
      - The drifter who carried the book was never buried, and nobody saw him die.
      - The court's clerk takes two copies of everything, and posts one in a hollow tree.
    ending: >-
      The judge, once beaten and told, wants to try the Society, and $agent may be angry enough to give evidence. It would put the
      Society into this world's history for good. Or the slip can be traded for the freedom of every family in the book.
    thread: The book in $timeline was the seventh trial of its kind. Nobody at the Guild has heard of the other six.
finales:
  - title: The great assize
    place: {name: The Fort Courthouse, about: "A mission chapel with a bench where the altar was, and a grey book chained to it."}
    clue: Thirty-two cases are to be heard in one morning at $place, and the defence may call whom it likes.
    read: >-
      The accused stand in rows. The judge reads the names of the victims, every one, and it takes an hour. Then the tired eyes
      come to rest on you, and the pages turn, and the judge remarks that you are not in here at all, and so can have no standing.
    text: >-
      Let the party make its case. It sways the room, and $villain finds them in contempt. The book has lent its owner some of its
      authority, and ropes come when called. If the party brought proof, the deputies lower their guns the moment that the judge
      falls, and somebody turns back a page.
    maps: [temple]
    foes:
      - {like: Deputy, name: Court Deputy}
      - {like: Saloon Bruiser, name: Bailiff of the Court}
    tactics: The judge stays on the bench and hangs up one Hero at a time. The bailiffs keep the aisle.
    goal: defeat-leader
  - title: The long drop
    place: {name: Gallows Bluff, about: "A ledge above a canyon, with one beam long enough for thirty-two."}
    clue: The judge has tried them all in their absence, and had them marched to $place.
    read: >-
      The sun is not quite up. Thirty-two people stand on one plank, and the wind is pulling at their clothes. The hangman has
      thrown down the hood and walked away. So a figure in a black gown has set a book on a rock, and is rolling up its sleeves.
    text: >-
      $villain will not pull the lever until every name has been read, and will not read while interrupted. The wind turns the
      pages during the fight, back toward the beginning. The judge, beaten, is left looking at the first case, and the new name on
      it.
    maps: [canyon]
    foes:
      - {like: Deputy, name: Court Deputy}
      - {like: Pale Undertaker, name: Court Undertaker}
    tactics: The deputies fire from the rocks. The undertaker pins whoever is nearest to the lever, and the judge passes sentence on them.
clues:
  - $villain has never been seen to turn back a page.
  - The book gives a cause for every crime, in type too small for the judge's eyes.
  - Go far enough down the family trees and everybody in the territory is in the book.
handout:
  title: A summons
  text: >-
    You are charged that your **great-grandson** did, or will, with malice, sink a ferry. You may bring witnesses to his
    character. *Persons who undertake to die childless may apply for bail.* By order of the Ninth Circuit.
complications:
  - A deputy has a warrant for one of the Heroes, for something that they were indeed thinking of doing.
  - A man has learned that his line will produce a great poet, and expects to be let off everything.
  - Two families have begun a feud over a killing that is eighty years away.
treasure:
  - {name: A loose leaf from a grey register, about: "It names one crime, one culprit and one cause, in a world that the party has not yet visited."}
  - {name: A hangman's harness, about: "Worn under the shirt, it makes any one fall or noose harmless."}
  - {name: A law book with the end missing, about: "Whoever quotes from the missing part with confidence is believed by any official, once."}
