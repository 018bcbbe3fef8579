package forecaster

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// Replay shows one moment of a fight on its map.
type Replay interface {
	fyne.CanvasObject
	ShowStep(e *combat.Engine, step *forecast.Step)
}

// How long a step stays up at the usual speed. One that is aimed at somebody has more to read.
const (
	stepTime  = 500 * time.Millisecond
	aimedTime = 1200 * time.Millisecond
)

// playback plays a fight on its map, with play, pause and step.
type playback struct {
	kit.Composite
	host    *kit.Host
	sample  forecast.Sample
	step    int
	playing bool
	speed   int
	// timer numbers the latest wait for the next step, so that earlier ones do nothing.
	timer int

	replay           Replay
	log              *kit.Log
	slider           *widget.Slider
	place            *kit.Text
	play, back, next *kit.Button
}

func newPlayback(h *kit.Host, replay Replay) *playback {
	p := &playback{host: h, replay: replay, speed: 1, log: kit.NewLog(), slider: widget.NewSlider(0, 1),
		place: kit.Line("").Sized(13).Toned(kit.Muted).Aligned(fyne.TextAlignTrailing)}
	p.play = kit.NewButton("", nil, func() { p.setPlaying(!p.playing) }).Primary()
	p.back = kit.NewButton("Back", theme.MediaSkipPreviousIcon(), func() { p.stopAt(p.step - 1) })
	p.next = kit.NewButton("Step", theme.MediaSkipNextIcon(), func() { p.stopAt(p.step + 1) })
	p.slider.OnChanged = func(step float64) { p.stopAt(int(step)) }
	speed := kit.NewSegments([]int{1, 2, 4}, func(times int) string { return fmt.Sprintf("%d×", times) }, p.speed,
		func(times int) { p.speed = times })
	controls := kit.Row(kit.AtLeast(100, 0, p.play), p.back, p.next, kit.Stretch(p.slider),
		kit.AtLeast(175, 0, p.place), speed.InLine())
	log := kit.AtLeast(290, 0, kit.Framed(kit.Hairline, p.log))
	p.Compose(p, kit.Border(nil, kit.InsetXY(0, kit.Tight, controls), nil, log, replay))
	return p
}

// open plays a fight from its start.
func (p *playback) open(s forecast.Sample) {
	p.sample = s
	p.slider.Max = float64(max(p.last(), 1))
	p.show(0)
	p.setPlaying(true)
}

func (p *playback) last() int { return len(p.sample.Steps) - 1 }

func (p *playback) setPlaying(on bool) {
	p.playing, p.timer = on, p.timer+1
	if !on {
		p.play.Text = "Play"
		p.play.SetIcon(theme.MediaPlayIcon())
		return
	}
	p.play.Text = "Pause"
	p.play.SetIcon(theme.MediaPauseIcon())
	if p.step == p.last() {
		p.show(0)
	}
	p.wait()
}

func (p *playback) wait() {
	timer, shown := p.timer, stepTime
	if len(p.sample.Steps[p.step].Targets) > 0 {
		shown = aimedTime
	}
	p.host.Tasks.After(shown/time.Duration(p.speed), func() {
		if timer != p.timer {
			return
		}
		if p.show(p.step + 1); p.step == p.last() {
			p.setPlaying(false)
		} else {
			p.wait()
		}
	})
}

func (p *playback) stop() { p.setPlaying(false) }

func (p *playback) stopAt(step int) {
	p.setPlaying(false)
	p.show(step)
}

func (p *playback) show(step int) {
	p.step = min(max(step, 0), p.last())
	e := p.sample.At(p.step)
	p.replay.ShowStep(e, &p.sample.Steps[p.step])
	p.log.Set(p.step+1, p.logEntries)
	p.place.Set(fmt.Sprintf("Round %d · step %d of %d", max(e.State().Round, 1), p.step, p.last()))
	p.slider.Value = float64(p.step)
	p.slider.Refresh()
	kit.Enable(p.back, p.step > 0)
	kit.Enable(p.next, p.step < p.last())
}

// logEntries words a step for a log that runs newest first, where a new round or turn goes above what led up to it.
func (p *playback) logEntries(step int) (entries []kit.LogEntry) {
	if step == 0 {
		entries = []kit.LogEntry{{Text: "Space plays or pauses. The arrow keys step.", Tone: kit.Muted}}
	}
	at := 0
	for _, line := range p.sample.Steps[step].Lines {
		entry := kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: lineTones[line.Tone]}
		if entry.Heading = line.Tone == narrate.Round; entry.Heading || line.Tone == narrate.Turn {
			entries, at = slices.Insert(entries, 0, entry), 0
		} else {
			entries, at = slices.Insert(entries, at, entry), at+1
		}
	}
	return entries
}

func (p *playback) takeKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeySpace:
		p.setPlaying(!p.playing)
	case fyne.KeyLeft:
		p.stopAt(p.step - 1)
	case fyne.KeyRight:
		p.stopAt(p.step + 1)
	case fyne.KeyHome:
		p.stopAt(0)
	case fyne.KeyEnd:
		p.stopAt(p.last())
	default:
		return false
	}
	return true
}
