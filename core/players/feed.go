package players

import "reflect"

// Mode is whether the screen keeps up with play.
type Mode uint8

// The modes, in the order that one key steps through them.
const (
	Live Mode = iota
	Frozen
	Blanked
)

func (m Mode) String() string { return [...]string{"Live", "Frozen", "Blank"}[m] }

// Feed decides what is on the screen: whatever is in play, unless the GM has put something over it, frozen it or
// blanked it. Its zero value is live, with nothing in play.
type Feed struct {
	mode Mode
	// scene is the last that was in play, and play lies over it while it is known.
	scene *Scene
	play  Play
	// held stands in for those unless the feed is live, and shown lies over everything.
	held, shown View
}

// View is what the players see, or nil until there is something.
func (f *Feed) View() View {
	switch {
	case f.shown != nil:
		return f.shown
	case f.mode != Live:
		return f.held
	case f.play.known():
		return f.play
	case f.scene != nil:
		return *f.scene
	}
	return nil
}

// Follow takes the Scene or Play that is before the GM, or nil. When play moves on, what was shown is put away.
func (f *Feed) Follow(v View) {
	moved := false
	switch v := v.(type) {
	case Play:
		// Even a change of screen would warn of an ambush, and one that is over is only being read.
		if v.ID == f.play.ID || v.known() && v.Ending == "" {
			moved, f.play = !reflect.DeepEqual(v, f.play), v
		}
	case Scene:
		// A look at the scene's notes in mid-fight leaves the fight on show.
		moved = f.scene == nil || f.scene.Mission != v.Mission || f.scene.Key != v.Key || f.play.Ending != ""
		if f.scene = &v; moved {
			f.play = Play{}
		}
	}
	if moved && f.mode == Live {
		f.shown = nil
	}
}

// Show puts something over whatever is there. A frozen or blank screen shows it too, and stays out of play.
func (f *Feed) Show(v View) { f.shown = v }

// Shown is what the GM has put on the screen, or nil.
func (f *Feed) Shown() View { return f.shown }

// Showing reports whether the GM has put this on the screen.
func (f *Feed) Showing(v View) bool { return reflect.DeepEqual(f.shown, v) }

// PutAway takes back Show.
func (f *Feed) PutAway() { f.shown = nil }

// Mode is whether the feed is live.
func (f *Feed) Mode() Mode { return f.mode }

// SetMode freezes the screen as it is, blanks it, or catches up with play.
func (f *Feed) SetMode(m Mode) {
	if f.held = f.View(); m == Blanked {
		f.held = Blank{}
	}
	f.mode, f.shown = m, nil
}

// NextMode is what the key does next. It never goes from something shown on a blank screen straight back to play.
func (f *Feed) NextMode() Mode {
	if f.mode == Blanked && f.shown == nil {
		return Live
	}
	return min(f.mode+1, Blanked)
}
