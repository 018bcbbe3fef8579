titles: [For Want of a Nail, The Market of Small Things, Lot Ninety-Nine]
timeline:
  names: [Oddment Fair, The Back of the Sofa, Tuppenny Rift]
  setting: A market in a crack between worlds, where everything that is ever lost fetches up
  technology: 1
  magic: 2
  security: -2
briefing: >-
  A horseshoe nail, a dropped glove, a dish of mould left by a window. Histories turn on such things, and this month ninety-eight
  of them have gone missing, each a moment before it was needed. Kingdoms are falling that should not. They are all to be
  auctioned tomorrow in $timeline, to people who would like to own a world by the hinge. The Preservation Society has decided to
  close the market. Get the lots back. You may bid, but not with our money.
change: >-
  $villain, the fair's auctioneer, was lost as a baby and never asked after, and has lived among things that nobody missed. The
  auctioneer has trained magpies to fetch what will be missed most, for the pleasure of seeing the great come begging. Small
  things can be returned to their moment until the hammer falls.
society: >-
  $agent will stitch the rift shut, which sends every object in it back where it came from. Lost people do not count as objects.
  Six thousand live there, and they will be in the seam.
bonus: The lots go home and the fair stays open
ally:
  role: Dealer in odd socks
  wants: To make one pair
  faction: The stallholders
  notes: Wandered off in a department store at the age of four. Knows every alley of the fair, and still looks up when a name is called.
  icon: socks
witness:
  role: Magpie keeper
  wants: To have the birds home before any more are hurt
  faction: The auction house
  notes: Is covered in feathers and small gifts. Knows each bird's route, and waits up.
  icon: raven
villain:
  role: Auctioneer
  wants: To be asked for, by somebody, by name
  faction: The auction house
  notes: Wears a coat of unclaimed ribbons, and a luggage label with nothing on it. Is very funny, and never laughs.
  icon: gavel
boss: {like: The Punchline, attack: Auctioneer's hammer, icon: gavel, abilities: [Patter, Lost marbles, "Going, going, gone"]}
openings:
  - title: Incoming
    place: {name: The Drop, about: "A hill of keys, pens and single gloves, under a hole in the sky."}
    read: >-
      It is raining spectacles. People with baskets and steel umbrellas are working the slope. A bell rings, somebody shouts
      "Heavy!", and a shadow spreads round you, in the shape of an entire expedition, with sledges. One picker has a foot caught
      in a tangle of headphone wire.
    text: >-
      The picker is $ally. The explorers land unhurt and are given tea, as all newcomers are. Things are supposed to fall here by
      themselves, but lately magpies have been going up through the hole and coming back with their beaks full. One drops its load
      in the confusion. It is a shirt button, and so heavy with consequence that it takes two hands.
    checks:
      - {name: Free the picker, skill: athletics, pass: "Both are clear, and the party has a guide and dry socks for life.", fail: "Both are buried in tents. Something small of the Hero's is gone, and will be on a stall by evening."}
      - {name: Weigh up the button, skill: knowledge, complex: true, pass: "One success: it stops a bullet, somewhere. Three: let go beneath the hole, it tugs upward, and would find its own way back.", fail: "The Hero sees forty years of the wrong history, and needs to sit down."}
  - title: A king at the gate
    place: {name: Finders' Gate, about: "An arch made of umbrellas, where visitors must lose something to get in."}
    read: >-
      A king in muddy armour is on his knees before the turnstile. He has offered his crown, his sword and his kingdom, and the
      gatekeeper says that they have plenty. He only wants one nail. Now he has got up, and his forty knights are lowering their
      lances at a street full of stalls.
    text: >-
      His battle is waiting, stopped at the moment when the horse is shod. The nail is lot twelve, and he cannot meet the reserve.
      $ally, whose stall is first in the way, appeals to the party. The fair's one law is finders keepers, but it has always been
      the custom to give a thing back to anyone who comes for it. The stallholders are ashamed.
    checks:
      - {name: Talk the king down, skill: influence, pass: "He will wait a day, and gives the party his invitation to the sale.", fail: "He charges, bogs down in lost scarves, and blames the party."}
      - {name: Pay the toll cleverly, skill: sneak, pass: "The party gets in by losing its way, its temper or its place.", fail: "Each Hero loses a real trinket, and may buy it back inside."}
meetings:
  - title: One for sorrow
    place: {name: The Rookery, about: "A tower of lost ladders, with a nest on every rung."}
    clue: The magpies all come down at $place, and fewer each night.
    read: >-
      Someone is splinting a wing with a lolly stick. The birds on the ladders are grey with tiredness, and some are scorched. One
      hops up to you with a hopeful look, and tries to take the most important thing that you own.
    text: >-
      $witness taught them to fetch for a game, and the auctioneer holds the lease on the tower. Each bird remembers where its
      piece came from, and could have it back in the very second that it left. They need only the lots in the open air and the
      keeper's whistle. Once a lot is sold it is owned, and no longer lost, and cannot go.
    checks:
      - {name: Doctor the birds, skill: outdoors, pass: "All ninety-eight will be fit to fly, and the keeper hands over the whistle.", fail: "Most will. The party must return three lots by hand."}
      - {name: See what the magpie chose, skill: observation, pass: "It is something that the Hero had thought worthless, and it will matter one day.", fail: "It has gone up the tower with it."}
  - title: A bird short
    place: {name: The Street of Lost Causes, about: "An alley of committee rooms, where everyone is very welcoming."}
    clue: The magpie keeper has been going up and down $place with a picture of a bird.
    read: >-
      People press leaflets on you, for dead languages and flat worlds. Among them goes a figure stuck all over with feathers,
      asking whether anyone has seen Gerald. Overhead, in the window of a pawnshop, something black and white is tapping on a
      cage.
    text: >-
      $witness refused to send the birds out again, and the auctioneer has pawned the eldest as a lesson. With Gerald free the
      keeper will do anything. The flock can carry every lot back to its own moment, if it is got out of doors before the hammer
      falls. The lost causes would be thrilled to help, and have never won anything.
    checks:
      - {name: Redeem the bird, skill: influence, pass: "The pawnbroker takes a Hero's second-best memory of a birthday, or a good story.", fail: "He wants a weapon, and will hold it until the sale is over."}
      - {name: Enlist the lost causes, skill: knowledge, pass: "Two hundred of them will pack the saleroom and raise points of order.", fail: "They split over the wording, and nine come."}
parleys:
  - title: Needle and thread
    place: {name: The Hem, about: "The ragged edge of the rift, where the ground frays into nothing."}
    clue: The fair is a street narrower than it was yesterday, and someone is sewing at $place.
    read: >-
      The stitches are each as long as a bridge. Where they have been pulled tight there is a pucker, with half a stall sticking
      out of it. The person with the needle has a thimble on, and asks you to hold this.
    text: >-
      $agent points out that nobody here will be missed, by definition. When the seam closes, the lots go home with everything
      else, and ninety-eight worlds are saved for certain. The agent must pull the thread before the first lot is sold. But the
      Society's rules forbid harm to anyone for whom an enquiry is outstanding.
    checks:
      - {name: File six thousand enquiries, skill: knowledge, pass: "The Guild is now asking after everybody. The agent must check each, which will take until the sale is over.", fail: "The party gets through the letter A, and gains an hour."}
      - {name: Put a slip knot in it, skill: technology, pass: "One tug will undo the whole seam.", fail: "The agent unpicks it, and does the next stitch smaller."}
  - title: Viewing day
    place: {name: The Preview Rooms, about: "Velvet stands under glass, with a piece of rubbish on each."}
    clue: The lots are on show at $place, and one viewer has been looking at the exits instead.
    read: >-
      Tyrants and collectors shuffle past an apple, a bent pin and a wrong turning. Each has a card saying how many lives. One
      visitor has no catalogue, and has been standing for some time before a stall outside the window, where there is a one-eyed
      toy rabbit.
    text: >-
      $agent lost that rabbit at six, and was told that it did not matter. The agent explains the seam crisply, with eyes on the
      window. The Society will not bid, as that would recognise the sale. It would hold off for anyone who could show that the
      fair does some good, and has never thought to ask what it does with things that are come for.
    checks:
      - {name: Have the rabbit given back, skill: influence, steps: -1, pass: "The stallholder has kept it brushed for thirty years, and will take nothing. The agent grants until the last lot is called.", fail: "The agent denies all knowledge, takes it, and grants until the first."}
      - {name: Case the room, skill: observation, pass: "The cases all open with one key, and the saleroom has a skylight.", fail: "A porter asks the Hero to leave, and takes a good look."}
fights:
  - title: A private offer
    place: {name: Umbrella Alley, about: "A covered lane, dark and dripping, behind the auction house."}
    clue: One of the bidders does not mean to wait for the sale, and has sent people to $place.
    read: >-
      A porter lies among the umbrellas. Soldiers in the uniform of an empire that never happened are levering open a small crate.
      Their officer holds up a cigar wrapped in a sheet of orders, and says that with this, they will have.
    text: >-
      They come from a history that lost, and want the hinge of the one that won. If they are beaten, the party holds one lot, and
      can watch it fly home when it is tossed in the air. The officer's invitation admits a party to the sale, with unlimited
      credit.
    maps: [street]
    foes:
      - {like: Soldier, name: Might-Have-Been}
      - {like: Orbital Marine, name: Colonel of the Other Outcome}
      - {like: Boarding Party, name: Reserves, late: true}
    tactics: They fight by the book, from cover, and are used to losing. The reserves arrive too late, as they did before.
  - title: Lost tempers
    place: {name: The Pound, about: "A pit with a strong lid, where the fair keeps what cannot be sold."}
    clue: The auction house has opened $place, to keep enquirers busy.
    read: >-
      They come up the steps red and spitting, about the size of terriers. Each was lost by somebody over something small. Behind
      them, much larger, comes one that a very patient person had kept for forty years.
    text: >-
      The tempers go for whoever is calmest. One of them belongs to a Hero, and knows it. At the back of the pit is a pram that
      came with the auctioneer in it, and marks where someone has come and sat, often. The auctioneer's own temper is not here,
      having never been let go.
    maps: [dungeon, cave]
    foes:
      - {like: Goblin Scrapper, name: Short Temper, attack: Snap, icon: angry-eyes}
      - {like: Ogre, name: The Last Straw, attack: Outburst, icon: enrage, abilities: [And another thing]}
    tactics: The small ones nip and run. The large one takes a round to get going, and then cannot be reasoned with.
  - title: The Ninth Legion
    place: {name: The Harbour of Overdue Ships, about: "A quay lined with every vessel that never arrived."}
    clue: The last of the lots is coming ashore at $place, under guard.
    read: >-
      Ships of every age lie here with their tables laid. Along the quay, in perfect step, comes a legion that marched into a fog
      two thousand years ago. They are escorting a matchbox. The centurion asks for the password, and admits that they have lost
      it.
    text: >-
      The legion works for the auction house because it was promised directions. It surrenders with honour, and changes sides for
      anyone who really knows the way home. The matchbox holds a spark that should have started a great fire, and ended a plague.
      The auctioneer's docket warns that no lot is to be let out under the open sky.
    maps: [docks]
    foes:
      - {like: Guard, name: Lost Legionary, attack: Pilum, icon: centurion-helmet}
      - {like: Knight, name: Centurion, attack: Short sword, icon: centurion-helmet, abilities: [For the eagle]}
    tactics: They lock shields across the quay and advance. If they are got behind, they cannot find the party again for a round.
twists:
  - title: Lot ninety-nine
    place: {name: The Catalogue Office, about: "A printer's cubbyhole, with the last page of the catalogue still in the press."}
    clue: The catalogue's final page has been held back, and is being printed at $place.
    read: >-
      Lot ninety-nine, it says. One infant, left on a tram. Had it been found, it would have grown up to, and there the line is
      blank. No reserve. The engraving shows a person of about fifty in a coat of ribbons, standing on a velvet stand.
    text: >-
      $villain is the last lot. The auctioneer has invited every power in the worlds, and made sure that they would come, in the
      hope that one of them knows what the baby was for. A magpie sent to find out came back with nothing. No history turned on
      it. There was only a woman who rode that tram every day for the rest of her life, and did not know where to ask.
    checks:
      - {name: Trace the tram, skill: knowledge, pass: "She is still alive, just, and the party has the stop.", fail: "The party finds her small advertisement, forty years old, among the lost newspapers."}
    secret: The auctioneer is the final lot, and has staged it all to learn whether anyone would bid.
    hints:
      - The saleroom has one more velvet stand than there are lots, and it is big enough to stand on.
      - Every bidder's invitation asks whether they have ever mislaid anything on a tram.
    ending: >-
      The ninety-eight can fly as soon as the skylight is open. Then there is one lot left, and a silent room. The party can bid,
      or bring the woman from the tram. $agent wants the thief for trial, and will have to be outbid.
    thread: Word has got round $timeline that people can be claimed, and six thousand of them have written to the Heroes.
  - title: The consignors
    place: {name: The Vendors' Entrance, about: "A back door with a bench, where people wait with their collars up."}
    clue: Not all the lots were brought by magpie. Some were handed in at $place.
    read: >-
      A farrier is sitting here, and a nurse, and a chauffeur in goggles. None of them will meet your eye. The chauffeur says that
      all he has to do is take one wrong turning, and twenty million people die, and he would like to see you do it.
    text: >-
      A third of the lots are the hinges of disasters, and were brought by the people who would have been to blame. $villain took
      them in and promised that they would never go back. The other two thirds were stolen to hide which ones mattered, and the
      sale is meant to scatter them past finding. Returning everything means returning these.
    checks:
      - {name: Sort the catalogue, skill: knowledge, complex: true, pass: "One success: thirty-one are disasters. Three: nine of those lead to nothing better, and the record would hardly notice.", fail: "Good and bad are so tangled that the party must go by the faces on the bench."}
    secret: Many of the lots are the causes of catastrophes, given up willingly. The thefts were cover for keeping those lost.
    hints:
      - Several of the robbed worlds have not complained, and are having a lovely summer.
      - Some of the lots have no beak marks on them, and have been wiped clean as if by someone crying.
    ending: >-
      The birds will carry whatever they are given. The party chooses which lots go home, with the people on the bench watching.
      $agent counts them out, and can be fooled with ordinary rubbish about nine times.
    thread: A wrong turning from $timeline was never put back, and has been taken by somebody else.
finales:
  - title: Under the hammer
    place: {name: The Saleroom, about: "A theatre that was lost in a fire, with a rostrum on the stage and a skylight."}
    clue: The sale begins at noon in $place, and the doors are locked at five past.
    read: >-
      The seats are full of crowns, hoods and tentacles. A figure in a coat of fluttering ribbons skips to the rostrum, holds up
      an apple, and asks what it is bid for gravity. It has got as far as "going" when it sees you, and looks delighted.
    text: >-
      $villain takes bids throughout the fight, but cannot close a sale without striking the rostrum, and is using the hammer on
      the party. The bidders stay out of it and lay side bets. Magpies are gathering on the skylight. It needs only breaking.
    maps: [temple]
    foes:
      - {like: Mob Enforcer, name: Saleroom Porter}
      - {like: Matching Henchman, name: Bidders' Agents}
    tactics: The auctioneer bounds about, scattering marbles. The porters try to put the party out, and stop when the hammer is dropped.
    goal: defeat-leader
  - title: A moonlight flit
    place: {name: The Roofs of the Fair, about: "Tent tops and stacked wardrobes, just under the hole in the sky."}
    clue: The sale has been moved, for select bidders only, to $place.
    read: >-
      A balloon that set out for the pole is straining at its rope. The basket is full of small, heavy parcels. On either side the
      edges of the sky are drawing together, and someone in ribbons is leaning out with a hammer, taking bids by semaphore.
    text: >-
      $villain has seen the seam and means to finish the sale from the air, leaving the fair to be closed. The stallholders are
      watching from below, and had thought the auctioneer one of their own. The lots are already out of doors. One whistle will do
      it, once the basket is taken.
    maps: [rooftops]
    foes:
      - {like: Guard, name: Lost Legionary, attack: Pilum, icon: centurion-helmet}
      - {like: Kobold Warren, name: Magpie Mob, attack: Dropped cutlery, icon: raven, abilities: [Stolen matches]}
    tactics: The legionaries hold the planks between the roofs, and the magpies dive. The auctioneer comes down to deal with anyone who nears the rope.
clues:
  - $villain goes to the enquiries desk every morning, asks whether there is anything, and is told no.
  - A lost thing can go back to its own moment at any time, until somebody else owns it.
  - The auction house has not asked any bidder for proof that they can pay.
handout:
  title: From the catalogue
  text: >-
    **Lot 12.** A nail, iron, slightly bent. One kingdom. **Lot 30.** A dish, unwashed. Two hundred million lives. **Lot 57.** A
    remark, not made, at a dance. *Estimate on request.* All lots are sold as lost.
complications:
  - The party loses its way, and finds it ten minutes later on a stall, at a price.
  - Every pen that a Hero has ever mislaid recognises them, and follows.
  - A famous vanished aviator offers the party a lift, and is quite sure of the route.
treasure:
  - {name: A key to something, about: "It fits the next lock that its owner has given up on."}
  - {name: A lost afternoon, about: "It is sunny, and belonged to someone who should have been working. Spending it counts as a rest."}
  - {name: A train of thought, about: "Whoever winds it up remembers exactly what they were about to say, and it is important."}
