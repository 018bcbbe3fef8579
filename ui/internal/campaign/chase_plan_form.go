package campaign

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/ui/internal/kit"
)

// planForm edits a copy of a plan.
type planForm struct {
	*editor
	draft
	plan campaign.ChasePlan
	// damage is the text typed for each obstacle.
	damage []string
	lists  *fyne.Container
}

// editPlan asks for the other side of a chase and its course.
func editPlan(d *editor, plan campaign.ChasePlan, confirm string, done func(campaign.ChasePlan)) {
	plan.Rivals, plan.Obstacles = slices.Clone(plan.Rivals), slices.Clone(plan.Obstacles)
	f := &planForm{editor: d, plan: plan, lists: kit.Column()}
	for _, o := range plan.Obstacles {
		f.damage = append(f.damage, damageText(o))
	}
	f.draw()
	name := f.text("Where it runs, or why", 1, &f.plan.Name)
	side := func(flee bool) string { return campaign.ChasePlan{HeroesFlee: flee}.Side() }
	flees := segments(&f.draft, []bool{true, false}, side, &f.plan.HeroesFlee)
	terms := kit.Row(kit.Stretch(kit.Field("Who flees", flees)),
		kit.Field("Starting range", f.number(0, d.rules.Vehicles.EscapeRange-1, &f.plan.Range)),
		kit.Field("Miles an hour", f.number(0, guild.MaxScore, &f.plan.MPH)))
	d.host.Open(&kit.Dialog{Title: "Plan a chase", Width: 760, Confirm: confirm, Focus: name,
		Content: kit.Column(kit.Field("Name", name), terms, f.lists),
		OnConfirm: func() error {
			err := f.check()
			if err == nil {
				done(f.plan)
			}
			return err
		}})
}

func (f *planForm) check() (err error) {
	if err := f.plan.Check(f.lookUpCrew); err != nil {
		return err
	}
	for i, text := range f.damage {
		if f.plan.Obstacles[i].Damage, err = parseDamage(text); err != nil {
			return err
		}
	}
	return nil
}

func damageText(o chase.Obstacle) string {
	if o.Damage.IsZero() {
		return ""
	}
	return o.Damage.String()
}

func parseDamage(text string) (dice.Expr, error) {
	if strings.TrimSpace(text) == "" {
		return dice.Expr{}, nil
	}
	return dice.Parse(text)
}

func (f *planForm) change(change func()) func() {
	return func() {
		change()
		f.draw()
	}
}

func (f *planForm) draw() {
	plan, inputs := &f.plan, &draft{} // the rows' inputs go when the rows do
	copyLast := func() { plan.Rivals = append(plan.Rivals, plan.Rivals[len(plan.Rivals)-1]) }
	another := addButton("Another", f.change(copyLast))
	kit.Enable(another, len(plan.Rivals) < chase.MaxPursuers)
	rows := []fyne.CanvasObject{headRow("The other side", another.Quiet())}
	for i := range plan.Rivals {
		rows = append(rows, f.rival(inputs, i))
	}
	rows = append(rows, headRow("Obstacles", addButton("Obstacle", f.change(func() {
		plan.Obstacles, f.damage = append(plan.Obstacles, chase.Obstacle{TN: f.usualTN()}), append(f.damage, "d6")
	})).Quiet()))
	for i := range plan.Obstacles {
		o := &plan.Obstacles[i]
		rows = append(rows, kit.Row(kit.Stretch(inputs.text("a fruit cart", 1, &o.Name)),
			kit.Label("TN"), inputs.number(0, guild.MaxScore, &o.TN),
			kit.Label("Damage"), kit.AtLeast(80, 0, inputs.text("none", 1, &f.damage[i])),
			kit.NewButton("", theme.DeleteIcon(), f.change(func() {
				plan.Obstacles, f.damage = slices.Delete(plan.Obstacles, i, i+1), slices.Delete(f.damage, i, i+1)
			})).Quiet()))
	}
	f.host.Rebuild(f.lists, func() { kit.Replace(f.lists, rows...) })
}

func (f *planForm) rival(inputs *draft, i int) fyne.CanvasObject {
	rivals, r := &f.plan.Rivals, &f.plan.Rivals[i]
	crew := inputs.text("A creature's name, or Thug +3/12/10", 1, &r.Crew)
	remove := kit.NewButton("", theme.DeleteIcon(), f.change(func() { *rivals = slices.Delete(*rivals, i, i+1) }))
	kit.Enable(remove, len(*rivals) > 1)
	find := func() { f.pickCreature("Who is aboard?", func(e *search.Entry) { crew.SetText(e.Name) }) }
	who := kit.Row(kit.Label("Who"), kit.Stretch(crew), kit.NewButton("Find…", theme.SearchIcon(), find),
		kit.NewCheck("On foot", r.OnFoot, func(on bool) { r.OnFoot = on; f.draw() }), remove.Quiet())
	if r.OnFoot {
		return kit.Card("", who)
	}
	numbers := kit.Grid(5, 110, kit.Field("Gunners", inputs.number(0, chase.MaxCrew-1, &r.Gunners)))
	for _, s := range campaign.Scores() {
		numbers.Add(kit.Field(s.String(), inputs.modifier(r.Vehicle.Build.Of(s))))
	}
	return kit.Card("", who, kit.Grid(2, 200, inputs.text("The vehicle's name", 1, &r.Vehicle.Name),
		classSelect(f.rules, r.Vehicle.Size, write(inputs, &r.Vehicle.Size))), numbers)
}

func (d *editor) lookUpCrew(crew string) (guild.StatBlock, error) {
	found, err := creature.Find(d.Creatures, d.rules, crew)
	if err != nil {
		return guild.StatBlock{}, err
	}
	return found.StatBlock(d.rules), nil
}
