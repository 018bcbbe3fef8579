package heroes

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// wizardStep is one page. Its name is stored in the draft.
type wizardStep struct {
	name, title string
	lesson      func(*guild.Ruleset) string
	build       func(*wizard, *form.View) []fyne.CanvasObject
	// asked is nil for a step that every level of play needs.
	asked       func(*hero.Hero, *hero.Sheet) bool
	needsScores bool
}

func says(text string) func(*guild.Ruleset) string {
	return func(*guild.Ruleset) string { return text }
}

// Each of these steps is also asked when it holds something that a lower level has made unlawful.

func asksTalents(h *hero.Hero, s *hero.Sheet) bool { return s.Level > 0 || len(h.Talents) > 0 }

func asksXP(h *hero.Hero, s *hero.Sheet) bool {
	return h.Draft.Play == hero.AdvancedPlay && s.Level > 0 || s.Unspent < 0
}

func allSteps() []wizardStep {
	return []wizardStep{
		{name: "Concept", title: "Who is this Hero?", build: (*wizard).concept,
			lesson: says(
				"Guild Heroes come from every world, so any idea fits. Say it in a line; the numbers will follow.")},
		{name: "Archetype", title: "Choose an archetype", build: (*wizard).archetype,
			lesson: says("An archetype fills in stats, skills, gear and contacts. It only suggests: " +
				"you can change any of it, and what you type is never replaced.")},
		{name: "Species", title: "Choose a species", build: (*wizard).species,
			lesson: says(
				"A species changes no number. It suggests a name, Traits and Talents, and you may invent your own.")},
		{name: "Stats", title: "Assign the stats", needsScores: true,
			lesson: func(r *guild.Ruleset) string {
				return fmt.Sprintf("Every roll is d20 + stat + skill against a target number. "+
					"Share out %s; picking a value that is in use swaps the two.", signedList(r.Heroes.StatArray))
			},
			build: func(w *wizard, v *form.View) []fyne.CanvasObject {
				return w.scores(v, hero.StatsPart, w.StartingStats(v))
			}},
		{name: "Skills", title: "Assign the skills", needsScores: true,
			lesson: func(r *guild.Ruleset) string {
				return fmt.Sprintf("A skill adds to its stat, as the sheet shows. Share out %s.",
					signedList(r.Heroes.SkillArray))
			},
			build: func(w *wizard, v *form.View) []fyne.CanvasObject {
				return w.scores(v, hero.SkillsPart, w.StartingSkills(v))
			}},
		{name: "Weapons", title: "Attack style and weapons", needsScores: true,
			lesson: says("To hit is Strength (melee) or Dexterity (ranged), plus Attack and your style. " +
				"Damage is the class's die plus that stat. The name is free: a slingshot is a holdout."),
			build: func(w *wizard, v *form.View) []fyne.CanvasObject {
				return objects(w.Style(v), w.Weapons(v, w.Hero().Draft.Play == hero.AdvancedPlay))
			}},
		{name: "Talents", title: "Talents and level choices", needsScores: true, asked: asksTalents,
			lesson: says("Talents are powered by Energy, which sleep restores. A higher Force does more " +
				"and costs more. A one-shot covers one roll; a sustained Talent takes a slot and lasts the fight."),
			build: func(w *wizard, v *form.View) []fyne.CanvasObject {
				return objects(w.Choices(v), w.Talents(v, 2))
			}},
		{name: "XP", title: "Spend XP", needsScores: true, asked: asksXP,
			lesson: func(r *guild.Ruleset) string {
				return fmt.Sprintf("Each level brings %d XP to spend, and spending never lowers the level. "+
					"The XP has been spent for you; refund any line to use it otherwise.", r.Heroes.XPPerLevel)
			},
			build: func(w *wizard, v *form.View) []fyne.CanvasObject {
				return objects(kit.Beside(w.Offers(v), 540, w.Ledger(v), 290))
			}},
		{name: "Items", title: "Items and Traits", needsScores: true,
			lesson: says("These are free, and change no number. They explain why you are good at what you do."),
			build:  func(w *wizard, v *form.View) []fyne.CanvasObject { return objects(w.Items(v), w.Traits(v)) }},
		{name: "Contacts", title: "Contacts and reputation", needsScores: true,
			lesson: func(r *guild.Ruleset) string {
				return fmt.Sprintf("You know %d + Charisma people who will trade information or a favor for Credits. "+
					"Your reputation is what strangers have heard.", r.Heroes.Contacts)
			},
			build: func(w *wizard, v *form.View) []fyne.CanvasObject {
				return objects(w.Reputation(v), w.Contacts(v))
			}},
		{name: "Review", title: "Review", needsScores: true, build: (*wizard).review,
			lesson: func(r *guild.Ruleset) string {
				return fmt.Sprintf("A new Hero joins the party with %s Credits, a home and a vehicle. "+
					"Everything here can still be changed on the sheet.", wording.Number(r.Credits.Starting))
			}},
	}
}

func signedList(values []int) string { return joined(values, guild.Signed) }

func (w *wizard) scores(v *form.View, part hero.Part, rows fyne.CanvasObject) []fyne.CanvasObject {
	reset := kit.NewButton("As the archetype has them", nil, func() {
		w.Edit(func(h *hero.Hero) { w.Catalogue.Reset(w.Rules, h, part) })
	})
	_, listed := w.Catalogue.ArchetypeNamed(w.Hero().Archetype)
	kit.Enable(reset, listed)
	return objects(kit.Card("", rows), kit.Row(w.RerollButton(v, "Re-roll", part), reset))
}

func (w *wizard) review(v *form.View) []fyne.CanvasObject {
	page := objects(kit.Field("Name", w.name(v)), w.Problems(v))
	if w.Hero().Draft.Play != hero.BasicPlay {
		return append(page, w.Story(v))
	}
	tile := func(label string, sum *guild.Sum, write func(int) string) fyne.CanvasObject {
		t := kit.NewTile(label, "", "", nil)
		v.Watch(func() { t.Set(write(sum.Total()), sum.String()) })
		return t
	}
	s := &w.Sheet
	return append(page, kit.Card("How it adds up", kit.Grid(3, 150,
		tile("HP", &s.MaxHP, strconv.Itoa), tile("Defense", &s.Defense, strconv.Itoa),
		tile("Initiative", &s.Initiative, guild.Signed),
		tile("Melee", &s.Melee, guild.Signed), tile("Ranged", &s.Ranged, guild.Signed),
		tile("Resilience", &s.Resilience, guild.Signed))))
}
