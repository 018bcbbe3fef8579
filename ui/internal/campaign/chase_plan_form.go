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
	"guildhall/core/guild/creature/search"
	"guildhall/ui/internal/kit"
)

// planForm edits a copy of a plan.
type planForm struct {
	*editor
	plan campaign.ChasePlan
	// damage is the text typed for each obstacle.
	damage []string
	lists  *fyne.Container
}

// EditPlan asks for the other side of a chase and its course.
func EditPlan(d *editor, plan campaign.ChasePlan, confirm string, done func(campaign.ChasePlan)) {
	plan.Rivals, plan.Obstacles = slices.Clone(plan.Rivals), slices.Clone(plan.Obstacles)
	f := &planForm{editor: d, plan: plan, lists: kit.Column()}
	for _, o := range plan.Obstacles {
		f.damage = append(f.damage, damageText(o))
	}
	f.draw()
	name := kit.NewEntry("Where it runs, or why", func(text string) { f.plan.Name = text }).With(plan.Name)
	d.Host.Open(&kit.Dialog{Title: "Plan a chase", Width: 760, Confirm: confirm, Focus: name,
		Content: kit.Column(kit.Field("Name", name), kit.Row(
			kit.Stretch(kit.Field("Who flees", kit.NewSegments([]bool{true, false}, sideText, plan.HeroesFlee, func(flee bool) { f.plan.HeroesFlee = flee }))),
			kit.Field("Starting range", kit.NewStepper(plan.Range, 0, d.Rules.Vehicles.EscapeRange-1, func(n int) { f.plan.Range = n })),
			kit.Field("Miles an hour", kit.NewStepper(plan.MPH, 0, guild.MaxScore, func(n int) { f.plan.MPH = n }))), f.lists),
		OnConfirm: func() error {
			err := f.check()
			if err == nil {
				done(f.plan)
			}
			return err
		}})
}

func (f *planForm) check() (err error) {
	if err := f.plan.Check(crewOf(f.editor)); err != nil {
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
	another := addButton("Another", f.change(func() { f.plan.Rivals = append(f.plan.Rivals, f.plan.Rivals[len(f.plan.Rivals)-1]) })).Quiet()
	kit.Enable(another, len(f.plan.Rivals) < chase.MaxPursuers)
	rows := []fyne.CanvasObject{headRow("The other side", another)}
	for i := range f.plan.Rivals {
		rows = append(rows, f.rival(i))
	}
	rows = append(rows, headRow("Obstacles", addButton("Obstacle", f.change(func() {
		f.plan.Obstacles, f.damage = append(f.plan.Obstacles, chase.Obstacle{TN: f.UsualTN()}), append(f.damage, "d6")
	})).Quiet()))
	for i := range f.plan.Obstacles {
		o := &f.plan.Obstacles[i]
		rows = append(rows, kit.Row(kit.Stretch(kit.NewEntry("a fruit cart", func(text string) { o.Name = text }).With(o.Name)),
			kit.Label("TN"), kit.NewStepper(o.TN, 0, guild.MaxScore, func(n int) { o.TN = n }),
			kit.Label("Damage"), kit.AtLeast(80, 0, kit.NewEntry("none", func(text string) { f.damage[i] = text }).With(f.damage[i])),
			kit.NewButton("", theme.DeleteIcon(), f.change(func() {
				f.plan.Obstacles, f.damage = slices.Delete(f.plan.Obstacles, i, i+1), slices.Delete(f.damage, i, i+1)
			})).Quiet()))
	}
	f.Host.Rebuild(f.lists, func() { kit.Replace(f.lists, rows...) })
}

func (f *planForm) rival(i int) fyne.CanvasObject {
	r := &f.plan.Rivals[i]
	crew := kit.NewEntry("A creature's name, or Thug +3/12/10", func(text string) { r.Crew = text }).With(r.Crew)
	remove := kit.NewButton("", theme.DeleteIcon(), f.change(func() { f.plan.Rivals = slices.Delete(f.plan.Rivals, i, i+1) })).Quiet()
	kit.Enable(remove, len(f.plan.Rivals) > 1)
	who := kit.Row(kit.Label("Who"), kit.Stretch(crew),
		kit.NewButton("Find…", theme.SearchIcon(), func() { f.PickCreature("Who is aboard?", func(e *search.Entry) { crew.SetText(e.Name) }) }),
		kit.NewCheck("On foot", r.OnFoot, func(on bool) { r.OnFoot = on; f.draw() }), remove)
	if r.OnFoot {
		return kit.Card("", who)
	}
	numbers := kit.Grid(5, 110, kit.Field("Gunners", kit.NewStepper(r.Gunners, 0, chase.MaxCrew-1, func(n int) { r.Gunners = n })))
	for _, s := range campaign.Scores() {
		numbers.Add(kit.Field(s.String(), modifierField(*r.Vehicle.Build.Of(s), func(n int) { *r.Vehicle.Build.Of(s) = n })))
	}
	return kit.Card("", who, kit.Grid(2, 200, kit.NewEntry("The vehicle's name", func(text string) { r.Vehicle.Name = text }).With(r.Vehicle.Name),
		ClassSelect(f.Rules, r.Vehicle.Size, func(size int) { r.Vehicle.Size = size })), numbers)
}
