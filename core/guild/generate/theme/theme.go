// Package theme reads the stories that missions are drafted from. A theme is one story, with more scenes than a night
// needs and two twists, written so that any choice among them holds together.
//
// Its texts may name $timeline, $patron, $ally, $witness, $villain and $agent, and a scene's may name its $place. Since
// the GM can cast anyone in a part, no text gives them a gender.
package theme

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"guildhall/assets/themes"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
)

// Theme is a timeline in flux, and all that a night there needs.
type Theme struct {
	// Key is the name of its file.
	Key      string `yaml:"-"`
	Titles   []string
	Timeline Timeline
	// Briefing is what the Guild's patron tells the players. It gives away neither twist, nor who the villain is.
	Briefing string
	// Change is what changed the timeline, and Society what the Preservation Society wants done about it.
	Change, Society string
	// Bonus is what earns the bonus.
	Bonus string

	Ally, Witness, Villain Person
	// Boss is the villain in the last fight.
	Boss Foe

	// A night is one of the Openings, which bring in the ally; then in any order some Fights, and at most one of the
	// Meetings with the witness and of the Parleys with the agent; then one of the Twists and one of the Finales.
	Openings, Meetings, Parleys, Fights, Finales []Scene
	Twists                                       []Twist

	// Clues hold whichever scenes and twist are played.
	Clues   []string
	Handout Handout
	// Complications and Treasure name nobody, so that they can be drawn on their own too.
	Complications []string
	Treasure      []Thing
}

// Timeline is a world and its ratings.
type Timeline struct {
	Names                       []string
	Setting                     string
	Technology, Magic, Security int
}

// Person is a part in the story. The name and the manner are drawn from the Tables.
type Person struct{ Role, Wants, Faction, Notes, Icon string }

// Thing is a place or a treasure.
type Thing struct{ Name, About string }

// Handout is a document that the party is given in the opening.
type Handout struct{ Title, Text string }

// Scene is a scene, which is a fight if it has Foes.
type Scene struct {
	Title string
	Place Thing
	// Clue is how the party learns to come here, from whatever scene. An opening has none.
	Clue string
	// Read is read aloud, and Text is for the GM.
	Read, Text string
	Checks     []Check

	// Maps are the kinds of map that suit the place.
	Maps    []string
	Foes    []Foe
	Tactics string
	Goal    combat.Goal
}

// Twist is the scene before the last, in which the party learns that things are not as they seemed.
type Twist struct {
	Scene `yaml:",inline"`
	// Secret is the truth, and Hints are clues that foreshadow it.
	Secret string
	Hints  []string
	// Ending is the choice that is left after the last fight, and Thread what stays open whichever way it goes.
	Ending, Thread string
}

// Check is a roll, and what comes of it. Failing never ends the story.
type Check struct {
	Name  string
	Skill guild.Skill
	// Steps is how many rungs of the ladder it is above the usual TN of the party's tier.
	Steps      int
	Complex    bool
	Pass, Fail string
}

// Foe is a creature of the bestiary under the story's own name, brought to the party's tier.
type Foe struct {
	Like string
	// Name, Attack and Icon, unless empty, replace the creature's name, its first attack's, and its icon.
	Name, Attack, Icon string
	// Abilities rename its own, in order. A foe who is renamed has none that summon.
	Abilities []string
	// Late has it arrive in the third round.
	Late bool
}

// Tables are what a setting has besides its themes.
type Tables struct {
	// A name is one of Given and one of Family.
	Given, Family []string
	People        []Person
}

// Common is what all settings share.
type Common struct {
	Manners       []string
	Patrons       []Person
	Agents        []Person
	Complications []string
	// Ambushes are fights with the Society, for a night that has used up its theme's.
	Ambushes []Scene
	// These are paragraphs that bring in a Hero's $contact, a $guest from the campaign, an open $thread, the GM's own
	// $monster, and a $haven to rest in.
	Contacts, Guests, Threads, Monsters, Havens []string
}

const tablesFile = "tables.yaml"

// Themes reads the themes of a setting, in the order of their keys.
func Themes(setting string) (all []Theme, err error) {
	files, err := fs.Glob(themes.Files, setting+"/*.yaml")
	for _, file := range files {
		if name := path.Base(file); name != tablesFile {
			t := Theme{Key: strings.TrimSuffix(name, ".yaml")}
			if err := read(file, &t); err != nil {
				return nil, err
			}
			all = append(all, t)
		}
	}
	return all, err
}

// TablesOf reads the tables of a setting.
func TablesOf(setting string) (t Tables, err error) {
	err = read(setting+"/"+tablesFile, &t)
	return t, err
}

// CommonTables reads what all settings share.
func CommonTables() (c Common, err error) {
	err = read("common.yaml", &c)
	return c, err
}

func read[T any](file string, into *T) error {
	text, err := themes.Files.ReadFile(file)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}
