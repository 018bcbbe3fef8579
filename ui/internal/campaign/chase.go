package campaign

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// chaseView is the chase screen.
type chaseView struct {
	*chase.Chase
	session *campaign.ChaseSession
	scene   *chase.Scene // as last drawn
	editor  *editor
	host    *kit.Host
	view    fyne.CanvasObject

	sheet   scroller
	log     *kit.Log
	problem *kit.Text
	// rolls is at the top of side, above the log.
	rolls, side *fyne.Container
	// frame follows the chase around the part that is drawn afresh at each step, and odds follows the modifier.
	frame, odds draft

	// shownEarly is true once the GM has put it on the players' screen, ahead of initiative.
	shownEarly bool

	modifier, turns int
	target          shotTarget
	weapons         map[shotTarget]int
}

// openChase resumes a chase where it was left.
func openChase(d *editor, id record.ID) (*chaseView, error) {
	p := &chaseView{editor: d, host: d.host, log: kit.NewLog(), problem: kit.Problem(), rolls: kit.Spaced(kit.Tight),
		target: shotTarget{seat: chase.Hull}, weapons: map[shotTarget]int{}}
	if err := p.resume(id); err != nil {
		return nil, err
	}
	p.frame.Watch(func() { p.odds.Update() })
	button := func(text string, icon fyne.Resource, tapped func(), on func() bool) *kit.Button {
		return p.frame.Enabled(kit.NewButton(text, icon, tapped), on)
	}
	head := kit.Row(kit.NewButton("Campaign", theme.NavigateBackIcon(), func() { d.leaveChase(chasesTab) }).Quiet(),
		kit.Stretch(kit.Title(p.Title()).Sized(22), p.frame.Text(kit.Caption(""), p.status)),
		button("Obstacle… (B)", theme.WarningIcon(), p.obstacle, p.live), button("End… (E)", nil, p.end, p.live),
		button("", theme.ContentUndoIcon(), p.Undo, func() bool { return p.session.CanUndo() }),
		button("", theme.ContentRedoIcon(), p.Redo, func() bool { return p.session.CanRedo() }),
		kit.MenuButton("", theme.MoreVerticalIcon(), p.menu))
	table := kit.Column(
		kit.Row(kit.Stretch(kit.Field("Dice", p.host.ThrowersPicker())),
			kit.Field("Modifier", p.frame.modifier(&p.modifier))),
		p.problem, p.rolls, widget.NewSeparator())
	p.side = kit.Border(kit.Inset(10, table), nil, nil, nil, p.log)
	p.view = kit.Border(kit.Spaced(0, kit.InsetXY(kit.Gap, 6, head), widget.NewSeparator()), nil, nil, nil,
		kit.Shares([]float32{0.74, 0.26}, p.sheet.fill(), kit.Panel(kit.Paper, p.side)))
	p.draw()
	return p, nil
}

func chaseStore(d *editor) campaign.ChaseStore {
	return campaign.ChaseStore{Chases: d.Chases, Journal: d.ChaseSteps, Heroes: d.Heroes, Campaigns: d.Campaigns}
}

func (p *chaseView) resume(id record.ID) error {
	c, s, err := chaseStore(p.editor).Open(p.editor.rules, p.editor.Doc().ID, id)
	if err == nil {
		p.Chase, p.session = c, s
	}
	return err
}

func (p *chaseView) state() chase.State { return p.session.Step().State }

// cardsAbreast is how many vehicles' cards fit side by side.
const cardsAbreast = 3

// crowded reports whether the usual layout would push the turn's choices out of sight.
func (p *chaseView) crowded() bool { return len(p.Vehicles) > cardsAbreast || kit.Scaled(1) > 1.15 }

func (p *chaseView) live() bool { return p.state().Phase != chase.Over }

func (p *chaseView) status() string {
	status := "Before initiative"
	if round := p.state().Round; round > 0 {
		status = fmt.Sprintf("Round %d", round)
	}
	if p.MPH > 0 {
		status += fmt.Sprintf(" · %d mph is %s ft a turn", p.MPH, wording.Number(p.MPH*p.Rules.Vehicles.FeetPerMPH))
	}
	return status
}

func (p *chaseView) draw() {
	p.scene, p.odds = p.Scene(p.state()), draft{}
	cards := kit.Grid(min(len(p.Vehicles), cardsAbreast), 260)
	for v := range p.Vehicles {
		cards.Add(p.card((v + 1) % len(p.Vehicles))) // the quarry last, as on the track
	}
	parts := []fyne.CanvasObject{p.track(), cards, p.turn()}
	if p.crowded() {
		slices.Reverse(parts[1:])
	}
	p.host.Rebuild(p.view, func() { p.sheet.fill(parts...) })
	const room = 3
	kit.Replace(p.rolls, kit.RollCards(p.Results(p.session.Step().Events), room)...)
	p.side.Refresh() // Fyne forgets to make room for them when the log grows in the same frame
	p.log.Set(len(p.session.Log()), p.logged)
	p.frame.Update()
	p.host.Players.Follow()
}

// do makes a move, with the modifier if it is a roll. One that the rules forbid can be forced.
func (p *chaseView) do(cmd chase.Command) {
	if cmd.Verb.TakesModifier() {
		cmd.Modifier = p.modifier
	}
	err := p.throw(cmd)
	if errors.As(err, new(chase.Refusal)) {
		cmd.Force = true
		p.host.Open(&kit.Dialog{Title: "Against the rules", Confirm: "Do it anyway",
			Content: kit.Callout(kit.Warn, kit.Body(err.Error())),
			OnConfirm: func() error {
				p.do(cmd)
				return nil
			}})
		return
	}
	p.show(err)
}

// throw makes a move once the table has thrown its dice for it.
func (p *chaseView) throw(cmd chase.Command) error {
	ask := p.Asker(p.state(), cmd, kit.Throwers())
	play := func(faces []int) error {
		cmd.Faces = faces
		err := p.session.Play(cmd)
		if err == nil && cmd.Verb.TakesModifier() {
			p.modifier, p.turns = 0, 0
		}
		return err
	}
	done := func(faces []int) error {
		p.show(play(faces))
		return nil
	}
	switch at, err := ask(nil); {
	case err != nil:
		return err
	case at.Next == nil:
		return play(at.Faces)
	case cmd.Verb == chase.Begin:
		return p.host.AskRollsTogether("Initiative", ask, done)
	default:
		p.host.AskRolls(ask, at, done)
		return nil
	}
}

// show draws the chase after a move, as another window left it if that is why the move failed.
func (p *chaseView) show(err error) {
	if errors.Is(err, record.ErrConflict) {
		p.host.Fail(p.resume(p.ID))
	}
	p.problem.SetError(err)
	p.draw()
}

// reload takes up steps made elsewhere, and fails if the chase is gone.
func (p *chaseView) reload() error {
	err := p.resume(p.ID)
	if err == nil {
		p.draw()
	}
	return err
}

// Undo takes back a step.
func (p *chaseView) Undo() { p.moved(p.session.Undo()) }

// Redo makes an undone step again.
func (p *chaseView) Redo() { p.moved(p.session.Redo()) }

func (p *chaseView) moved(leftAlone []string, err error) {
	p.show(err)
	if leftAlone != nil {
		p.host.Toast(kit.LeftAlone(leftAlone))
	}
}

var logTones = map[narrate.Tone]kit.Tone{
	narrate.Turn: kit.Brass, narrate.Minor: kit.Muted, narrate.Harm: kit.Bad, narrate.Help: kit.Accent,
	narrate.Dramatic: kit.Warn, narrate.Ruling: kit.Info,
}

func (p *chaseView) logged(i int) (entries []kit.LogEntry) {
	for _, e := range p.session.Log()[i] {
		line := p.Describe(e)
		entries = append(entries, kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: logTones[line.Tone],
			Heading: line.Tone == narrate.Round})
	}
	return entries
}
