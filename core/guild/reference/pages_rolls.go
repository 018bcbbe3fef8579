package reference

import (
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
)

func guildPage(*guild.Ruleset) Page {
	p := Page{ID: topic.TheGuild, Title: "The Guild",
		Lead:    "Heroes from every age and world, sent wherever history is coming loose.",
		Aliases: "setting timelines flux mission statement",
		See:     []topic.ID{topic.Running, topic.Pay, topic.MakingAHero}}
	p.say("The Multiverse Adventurers Guild charts the histories of worlds, and protects the timelines that are in " +
		"flux. Its members come from anywhere: " +
		"a knight, a cyborg and a witch may share one table, and a campaign can stay in one setting or cross many.")
	p.say("Its rival is the Multiverse Preservation Society, which cuts away whatever it judges a divergence. " +
		"The two often disagree over which history is the true one, and what the Society " +
		"would kill, the Guild may be sent to save.")
	return p
}

func runningPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Running, Title: "Running the game",
		Lead:    "Name a target number, say yes, and keep the story moving.",
		Aliases: "gm advice tutorial cinematic", See: []topic.ID{topic.BasicRoll, topic.HouseRules}}
	p.say("The rules are guidelines. When a Hero tries something that they do not cover, pick a skill and a TN. " +
		"Modifiers are yours to give, from the situation rather than from a list, and it is enough to be consistent.")
	p.say("Judge by what would happen in a film. If a rule gets in the way of a better story, bend it.")
	t := Table{Title: "Three levels of play"}
	t.term("Basic", "Level 0, for a first game or a one-shot. Players read nothing: you turn "+
		"their ideas into scores, teach the Basic Roll, and show what %s Credits can do.", amount(r.Credits.Starting))
	t.term("Campaign", "Talents come in. Ask what each player would love to do, and point out the Talent that does it.")
	t.term("Advanced", "Players know all the options, and may start above level 0.")
	p.Tables = []Table{t}
	return p
}

func editionsPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Editions, Title: "The two editions", Lead: "Where the GM Edition and the Web edition disagree.",
		Aliases: "preset gm web", See: []topic.ID{topic.HouseRules, topic.Rulings, topic.Vehicles}}
	p.say("The GM Edition is the authority. It leaves the making of Heroes, their levels, weapons and Talents to the "+
		"players' rules, which were published on the web. Where both speak and differ, the "+
		"campaign's preset decides. This campaign follows the %s.", r.Preset.Title())
	gm, web := books()[guild.GM], books()[guild.Web]
	t := Table{Title: "Side by side", Head: []string{"Rule", guild.GM.Title(), guild.Web.Title()}}
	for _, d := range houserule.Between(gm, web) {
		if d.From != "" {
			t.add(d.Setting.Name, d.From, d.To)
		}
	}
	t.add("Vehicles", fmt.Sprint(len(gm.Vehicles.Classes), " classes"), fmt.Sprint(len(web.Vehicles.Classes), " sizes"))
	p.Tables = []Table{t}
	return p
}

func basicRollPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.BasicRoll, Title: "The Basic Roll",
		Lead: "d20 + stat + skill + modifiers, to meet or beat a target number.", Chapter: houserule.RollsChapter,
		Aliases: "tn ladder check br difficulty",
		See:     []topic.ID{topic.ComplexRolls, topic.OpposedRolls, topic.Assisting, topic.Scores}}
	var usual []string
	for i, tier := range r.Tiers {
		usual = append(usual, fmt.Sprintf("%d at tier %s", tier.TN, guild.Numeral(i+1)))
	}
	p.say("You set the TN from the situation, and may give a bonus or a penalty besides. "+
		"Talents add dice of their own. The usual TN is %s.", strings.Join(usual, ", "))
	t := Table{Title: "Luck and circumstance"}
	t.term("Disaster", "A natural 1 always fails, and something goes wrong besides. You say what.")
	t.term("Critical", "A natural 20 always succeeds, and better than was hoped.")
	t.term("Ratings", "Anything can be rated from −4 to +4: a town's size, a guard's alertness. "+
		"Each point moves the TN by %d.", r.Rolls.RatingStep)
	p.Tables = []Table{ladder(r), t}
	return p
}

func complexPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.ComplexRolls, Title: "Simple and complex rolls", Lead: "Whether it worked, or how well.",
		Chapter: houserule.RollsChapter,
		Aliases: "successes 14s 14c", Rulings: ruled("R2"), See: []topic.ID{topic.BasicRoll, topic.Chases}}
	p.say("A simple roll passes or fails, and is written with an S: 14S. " +
		"A complex roll, 14C, counts successes. A natural 20 always has at least one, and a natural 1 has none.")
	const tn = 14
	t, step := Table{Title: "At 14C", Head: []string{"Total"}}, r.Rolls.SuccessStep
	row := []string{"Successes", "0"}
	t.Head = append(t.Head, fmt.Sprint("Under ", tn))
	for n := range 4 {
		t.Head, row = append(t.Head, between(tn+n*step, tn+(n+1)*step-1)), append(row, strconv.Itoa(n+1))
	}
	t.add(row...)
	t.note("Each further %d is one more.", step)
	p.Tables = []Table{t}
	return p
}

func opposedPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.OpposedRolls, Title: "Opposed rolls and resisting",
		Lead: "When someone is trying to stop you.", Chapter: houserule.RollsChapter,
		Aliases: "contest save tie", Rulings: ruled("R3", "R7"), See: []topic.ID{topic.BasicRoll, topic.Defense}}
	p.say("Each side rolls the skill that suits, and the higher total wins. " +
		"If only one of them rolls a natural 20 or a natural 1, that decides it.")
	p.say("Some Talents attack a score instead of Defense. The attacker rolls against %d + that score "+
		"+ the target's level. Others name a TN, and the target rolls d20 + the score to resist.", r.Rolls.ResistBase)
	t := Table{Title: "The scores that resist"}
	t.term("Resilience", "Str + Dex + End + Defense bonus. It resists whatever would trip, stun or pin the body.")
	t.term("Ego", "Int + Edu + Cha + Defense bonus. It resists whatever would sway or fool the mind.")
	t.note("Neither can be bought with XP.")
	p.Tables = []Table{t}
	return p
}

func assistingPage(r *guild.Ruleset) Page {
	p := Page{ID: topic.Assisting, Title: "Assisting, retrying and taking time",
		Lead: "Three ways to go at a hard task.", Chapter: houserule.RollsChapter,
		Aliases: "help retry", See: []topic.ID{topic.BasicRoll, topic.Treasure}}
	t := Table{}
	t.term("Assisting",
		"Two Heroes pair the better of their stats with the better of their skills, and one of them rolls.")
	t.term("Retrying", "A failed roll outside combat can be tried again, at %s TN for each failure so far.",
		guild.Signed(r.Rolls.RetryStep))
	t.term("Taking time", "A search or a breach takes a minute. Each further minute is %s TN.",
		guild.Signed(-r.Rolls.SearchStep))
	t.term("In a fight",
		"A long task, such as picking a lock, takes the skill action each turn for as long as you say. "+
			"The Hero can still attack.")
	p.Tables = []Table{t}
	return p
}

func between(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d–%d", low, high)
}
