// Package pursuit is the campaign's chases: planning one, boarding it, and playing it along the range track.
package pursuit

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/dice"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/campaign/internal/desk"
	"guildhall/ui/internal/kit"
)

// Play is the chase screen.
type Play struct {
	*chase.Chase
	session *campaign.ChaseSession
	scene   *chase.Scene // as last drawn
	desk    *desk.Desk
	host    *kit.Host
	View    fyne.CanvasObject

	sheet                   desk.Sheet
	log                     *kit.Log
	status, problem         *kit.Text
	faces                   *kit.Entry
	modifier                *kit.Stepper
	back, on, blocked, stop *kit.Button
	// update shows the odds afresh when the modifier changes.
	update func()

	turns   int
	target  mark
	weapons map[mark]int
}

// Open resumes a chase where it was left.
func Open(d *desk.Desk, id record.ID) (*Play, error) {
	p := &Play{desk: d, host: d.Host, log: kit.NewLog(), status: kit.Caption(""), problem: kit.Problem(),
		target: mark{seat: chase.Hull}, weapons: map[mark]int{}}
	if err := p.resume(id); err != nil {
		return nil, err
	}
	p.faces = kit.NewEntry("Empty to roll", nil)
	p.faces.Scratch, p.faces.OnSubmitted = true, func(string) { p.host.Window.Canvas().Unfocus() }
	p.modifier = desk.Modifier(0, func(int) { p.update() })
	p.back, p.on = kit.NewButton("", theme.ContentUndoIcon(), p.Undo), kit.NewButton("", theme.ContentRedoIcon(), p.Redo)
	p.blocked = kit.NewButton("Obstacle… (B)", theme.WarningIcon(), p.obstacle)
	p.stop = kit.NewButton("End… (E)", nil, p.end)
	head := kit.Row(kit.NewButton("Campaign", theme.NavigateBackIcon(), func() { d.Go(desk.Chases) }).Quiet(),
		kit.Stretch(kit.Title(p.Title()).Sized(22), p.status), p.blocked, p.stop, p.back, p.on, kit.MenuButton("", theme.MoreVerticalIcon(), p.menu))
	table := kit.Column(kit.Row(kit.Stretch(kit.Field("Real dice (T)", p.faces)), kit.Field("Modifier", p.modifier)),
		kit.Caption("For the next roll, in the order of the log: the d20, any rival's d20, then damage."), p.problem, widget.NewSeparator())
	side := kit.Panel(kit.Paper, kit.Border(kit.Inset(10, table), nil, nil, nil, p.log))
	p.View = kit.Border(kit.Spaced(0, kit.InsetXY(kit.Gap, 6, head), widget.NewSeparator()), nil, nil, nil,
		kit.Shares([]float32{0.74, 0.26}, p.sheet.Fill(), side))
	p.draw()
	return p, nil
}

func store(d *desk.Desk) campaign.ChaseStore {
	return campaign.ChaseStore{Chases: d.Chases, Journal: d.ChaseSteps, Heroes: d.Heroes, Campaigns: d.Campaigns}
}

func (p *Play) resume(id record.ID) error {
	c, s, err := store(p.desk).Open(p.desk.Rules, p.desk.Doc().ID, id)
	if err == nil {
		p.Chase, p.session = c, s
	}
	return err
}

func (p *Play) state() chase.State { return p.session.Step().State }

// abreast is how many vehicles' cards fit side by side.
const abreast = 3

// crowded reports whether the usual layout would push the turn's choices out of sight.
func (p *Play) crowded() bool { return len(p.Vehicles) > abreast || kit.Scaled(1) > 1.15 }

func (p *Play) draw() {
	s := p.state()
	p.scene = p.Scene(s)
	status := "Before initiative"
	if s.Round > 0 {
		status = fmt.Sprintf("Round %d", s.Round)
	}
	if p.MPH > 0 {
		status += fmt.Sprintf(" · %d mph is %s ft a turn", p.MPH, wording.Number(p.MPH*p.Rules.Vehicles.FeetPerMPH))
	}
	p.status.Set(status)
	p.update = func() {}
	cards := kit.Grid(min(len(p.Vehicles), abreast), 260)
	for v := range p.Vehicles {
		cards.Add(p.card((v + 1) % len(p.Vehicles))) // the quarry last, as on the track
	}
	parts := []fyne.CanvasObject{p.track(), cards, p.turn()}
	if p.crowded() {
		slices.Reverse(parts[1:])
	}
	p.host.Rebuild(p.View, func() { p.sheet.Fill(parts...) })
	p.log.Set(len(p.session.Log()), p.logged)
	kit.Enable(p.back, p.session.CanUndo())
	kit.Enable(p.on, p.session.CanRedo())
	kit.Enable(p.blocked, s.Phase != chase.Over)
	kit.Enable(p.stop, s.Phase != chase.Over)
}

// play makes a move, with the typed dice and the modifier if it is a roll. One that the rules forbid can be forced.
func (p *Play) play(cmd chase.Command) {
	var err error
	rolls := p.Rolls(p.state(), cmd)
	if rolls {
		cmd.Faces, err = dice.ParseFaces(p.faces.Text)
		cmd.Modifier = p.modifier.Value()
	}
	if err == nil {
		err = p.session.Play(cmd)
	}
	if errors.As(err, new(chase.Refusal)) {
		cmd.Force = true
		p.host.Open(&kit.Dialog{Title: "Against the rules", Confirm: "Do it anyway", Content: kit.Callout(kit.Warn, kit.Body(err.Error())),
			OnConfirm: func() error {
				p.play(cmd)
				return nil
			}})
		return
	}
	if err == nil && rolls {
		p.faces.Set("")
		p.modifier.Set(0)
		p.turns = 0
	}
	p.show(err)
}

// show draws the chase after a move, as another window left it if that is why the move failed.
func (p *Play) show(err error) {
	if errors.Is(err, record.ErrConflict) {
		p.host.Fail(p.resume(p.ID))
	}
	p.problem.SetError(err)
	p.draw()
}

// Reload takes up steps made elsewhere, and fails if the chase is gone.
func (p *Play) Reload() error {
	err := p.resume(p.ID)
	if err == nil {
		p.draw()
	}
	return err
}

// Undo takes back a step.
func (p *Play) Undo() { p.moved(p.session.Undo()) }

// Redo makes an undone step again.
func (p *Play) Redo() { p.moved(p.session.Redo()) }

func (p *Play) moved(leftAlone []string, err error) {
	p.show(err)
	if leftAlone != nil {
		p.host.Toast(kit.LeftAlone(leftAlone))
	}
}

var tones = map[narrate.Tone]kit.Tone{
	narrate.Turn: kit.Brass, narrate.Minor: kit.Muted, narrate.Harm: kit.Bad, narrate.Help: kit.Accent,
	narrate.Dramatic: kit.Warn, narrate.Ruling: kit.Info,
}

func (p *Play) logged(i int) (entries []kit.LogEntry) {
	for _, e := range p.session.Log()[i] {
		line := p.Describe(e)
		entries = append(entries, kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: tones[line.Tone],
			Heading: line.Tone == narrate.Round})
	}
	return entries
}
