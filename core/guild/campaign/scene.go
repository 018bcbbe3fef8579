package campaign

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/internal/enum"
	"guildhall/core/record"
)

// Scene is one part of a mission.
type Scene struct {
	// Key is unique within the mission.
	Key   Key    `json:"key"`
	Title string `json:"title,omitempty"`
	// Text is Markdown, for the GM. Its quotations are read aloud.
	Text      string      `json:"text,omitempty"`
	Place     record.ID   `json:"place,omitempty"`
	NPCs      []record.ID `json:"npcs,omitempty"`
	Encounter record.ID   `json:"encounter,omitempty"`
	Chase     *ChasePlan  `json:"chase,omitempty"` // replaced, never changed in place
	Checks    []Check     `json:"checks,omitempty"`
	Treasure  []Treasure  `json:"treasure,omitempty"`
	Handouts  []Handout   `json:"handouts,omitempty"`
	// Rest comes at the scene's end.
	Rest Rest `json:"rest,omitempty"`
}

// Name is the title to show.
func (s *Scene) Name() string { return cmp.Or(strings.TrimSpace(s.Title), "Untitled scene") }

func (s Scene) clone() Scene {
	s.NPCs, s.Checks = slices.Clone(s.NPCs), slices.Clone(s.Checks)
	s.Treasure, s.Handouts = slices.Clone(s.Treasure), slices.Clone(s.Handouts)
	return s
}

// Rest is how far the party recovers.
type Rest uint8

// A Breather is time for healing Talents and patches. Sleep restores all HP and Energy.
const (
	NoRest Rest = iota
	Breather
	Sleep
)

var restNames = enum.Names[Rest]{"none", "breather", "sleep"}

func (r Rest) String() string { return [...]string{"No rest", "A breather", "A night's sleep"}[r] }

// MarshalText implements encoding.TextMarshaler.
func (r Rest) MarshalText() ([]byte, error) { return restNames.Marshal(r) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Rest) UnmarshalText(text []byte) error { return restNames.Unmarshal(text, r) }

// Handout is something to put in the players' hands. Its Text is Markdown.
type Handout struct {
	Title   string           `json:"title,omitempty"`
	Text    string           `json:"text,omitempty"`
	Picture record.PictureID `json:"picture,omitempty"`
}

// Name is the title to show.
func (h Handout) Name() string { return cmp.Or(strings.TrimSpace(h.Title), "Handout") }

// Scene finds a scene, or returns nil.
func (m *Mission) Scene(key Key) *Scene {
	return find(m.Scenes, func(s Scene) bool { return s.Key == key })
}

// SceneIndex is a scene's place in the order of play, or -1.
func (m *Mission) SceneIndex(key Key) int {
	return slices.IndexFunc(m.Scenes, func(s Scene) bool { return s.Key == key })
}

func (m *Mission) newKey() Key {
	m.LastKey++
	return m.LastKey
}

// AddScenes puts scenes last, under new keys.
func (m *Mission) AddScenes(scenes ...Scene) {
	for _, s := range scenes {
		m.InsertScene(len(m.Scenes), s)
	}
}

// InsertScene puts a copy of a scene at a place in the order of play, and returns its new key.
func (m *Mission) InsertScene(at int, s Scene) Key {
	s = s.clone()
	s.Key = m.newKey()
	m.Scenes = slices.Insert(m.Scenes, at, s)
	return s.Key
}

// MoveScene gives a scene another place in the order of play.
func (m *Mission) MoveScene(from, to int) {
	s := m.Scenes[from]
	m.Scenes = slices.Insert(slices.Delete(m.Scenes, from, from+1), to, s)
}

// RemoveScene takes a scene out. Its encounter stays in the library, and its NPCs in the campaign.
func (m *Mission) RemoveScene(key Key) {
	m.Scenes = slices.DeleteFunc(m.Scenes, func(s Scene) bool { return s.Key == key })
	for i := range m.Clues {
		if m.Clues[i].LeadsTo == key {
			m.Clues[i].LeadsTo = 0
		}
	}
}

// Fights is a scene for each of some encounters.
func Fights(encounters ...record.ID) (scenes []Scene) {
	for i, id := range encounters {
		scenes = append(scenes, Scene{Key: Key(i + 1), Encounter: id})
	}
	return scenes
}

// Encounters lists the scenes' fights, in the order of play.
func (m *Mission) Encounters() (ids []record.ID) {
	for _, s := range m.Scenes {
		if s.Encounter != "" {
			ids = append(ids, s.Encounter)
		}
	}
	return ids
}

// Chases lists the scenes' chases, in the order of play.
func (m *Mission) Chases() (plans []ChasePlan) {
	for _, s := range m.Scenes {
		if s.Chase != nil {
			plans = append(plans, *s.Chase)
		}
	}
	return plans
}

// Checks lists the checks of every scene, to read or change.
func (m *Mission) Checks() (checks []*Check) {
	for _, s := range m.Scenes {
		for i := range s.Checks {
			checks = append(checks, &s.Checks[i])
		}
	}
	return checks
}

// Treasure lists the treasure of every scene, to read or change.
func (m *Mission) Treasure() (all []*Treasure) {
	for _, s := range m.Scenes {
		for i := range s.Treasure {
			all = append(all, &s.Treasure[i])
		}
	}
	return all
}
