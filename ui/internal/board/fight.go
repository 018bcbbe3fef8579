package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/players"
	"guildhall/core/record"
	"guildhall/ui/internal/board/play"
	"guildhall/ui/internal/kit"
)

// fightPage says how a fight stands, and leads to the board.
func (s *Screen) fightPage(id record.ID) (fyne.CanvasObject, error) {
	f, err := s.deps.Fights.Get(id)
	if err != nil {
		return nil, err
	}
	step, _, err := s.deps.Journal.Current(id)
	if err != nil {
		return nil, err
	}
	engine, err := combat.Resume(&f.Fight, &step.State)
	if err != nil {
		return nil, err
	}
	label := "Resume the fight"
	if f.Settled() {
		label = "Read the log"
	}
	return kit.Scrolling(
		kit.Row(kit.Stretch(kit.Spaced(0, kit.Title(f.Title()), kit.Caption(f.Progress()))),
			kit.NewButton("Delete", theme.DeleteIcon(), s.list.discard),
			kit.NewButton(label, theme.MediaPlayIcon(), func() { s.resume(id) }).Primary()),
		play.SummaryPage(engine.Summary(), f.Phase == combat.Finished)), nil
}

// run begins a new fight from the open encounter, which stays as it is.
func (s *Screen) run() {
	s.host.Window.Canvas().Unfocus()
	s.start(s.builder.Doc())
}

func (s *Screen) start(e *encounter.Encounter, after ...combat.FighterResult) {
	c, err := s.deps.Campaign()
	if s.host.Fail(err) {
		return
	}
	if id, err := s.store().Start(e, &c, s.host.Seed(), after...); !s.host.Fail(err) {
		s.resume(id)
	}
}

// continueFight goes from one fight into another with no time between.
func (s *Screen) continueFight(after []combat.FighterResult) {
	if s.host.Fail(s.encounters.refresh()) {
		return
	}
	var options []kit.Option
	for _, r := range s.encounters.rows {
		options = append(options, kit.Option{Item: r.Item, Pick: func() {
			if e, err := s.deps.Encounters.Get(r.id); !s.host.Fail(err) {
				s.start(&e, after...)
			}
		}})
	}
	s.host.Pick("Straight on, with Talents still at work", "Which encounter?", kit.Matching(options))
}

func (s *Screen) store() fight.Store {
	d := s.deps
	return fight.Store{Fights: d.Fights, Journal: d.Journal, Heroes: d.Heroes, Creatures: d.Creatures,
		Campaigns: d.Campaigns, Rules: s.host.Rules}
}

// resume puts a fight on the board, and reports whether it could be read.
func (s *Screen) resume(id record.ID) bool {
	if s.playing && s.board.Record.ID == id && s.board.UpToDate() {
		s.board.Redisplay() // the Heroes may have changed, and with them what saving the results would do
		return true
	}
	m, err := s.store().Open(id)
	if s.host.Fail(err) {
		return false
	}
	if s.board == nil {
		s.board = play.New(s.host, play.Deps{Creatures: s.deps.Creatures, Export: s.deps.Export,
			Forecast: s.deps.ForecastFight, Leave: s.leaveBoard, Continue: s.continueFight})
	}
	s.board.Open(m)
	s.setPage(s.board.Content, id)
	return true
}

func (s *Screen) leaveBoard() {
	if s.browse(s.board.Record.ID); s.deps.Left != nil {
		s.deps.Left()
	}
}

// InPlay implements kit.Referee.
func (s *Screen) InPlay() players.View {
	if !s.playing {
		return nil
	}
	return narrate.ForPlayers(s.board.Engine, s.board.Log())
}

// ShowSelected implements kit.Presenter.
func (s *Screen) ShowSelected() {
	if s.playing {
		s.board.ShowSelected()
	} else {
		s.host.Toast("The players see an encounter once you run it.")
	}
}
