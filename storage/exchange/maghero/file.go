// Package maghero reads and writes the hero files of the game's official web app.
// docs/formats/maghero.md describes the format.
package maghero

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
)

// Extension ends the name of a current file.
const Extension = ".MAGHero"

// Limits on a file, each far above any real one.
const (
	maxBytes = 4 << 20
	maxRows  = 500
	maxScore = 999
)

// Is reports whether a file's name marks it as a Hero, in the current spelling or the first.
func Is(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return strings.Contains(name, strings.ToLower(Extension)) || strings.Contains(name, ".mag-character")
}

// File is a hero file that has been read and found sound.
type File struct {
	// Notes say what had to be interpreted, a sentence each.
	Notes []string

	page page
	// id is the Hero's identity. The website changes the file's own at every visit, so the embedded one comes first.
	id      string
	unspent int
	// carried is Guildhall's own record of the Hero, if the file came from here.
	carried *hero.Hero
}

// page is what a player sees and can change on the website.
type page struct {
	name, species, archetype, notes string

	figures   hero.Figures
	modifiers [guild.SkillCount]modifiers
	weapons   []weaponRow
	talents   []talentRow
	items     []itemRow
	contacts  []contactRow
}

type modifiers struct {
	Modifier int `json:"modifier"`
	Buffs    int `json:"buffs"`
	Debuffs  int `json:"debuffs"`
}

type weaponRow struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Type        string `json:"type"`
	Enhancement int    `json:"enhancement"`
	Notes       string `json:"notes"`
}

type talentRow struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Ability  string `json:"ability"`
	Duration string `json:"duration"`
	Notes    string `json:"notes"`
}

type itemRow struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	trait       bool
}

type contactRow struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Role string `json:"role"`
}

// embedded is Guildhall's own data, under a key that the website passes through untouched.
type embedded struct {
	Version int             `json:"version"`
	Hero    json.RawMessage `json:"hero"`
}

const embeddedVersion = 1

var weaponTypes = [guild.WeaponClassCount]string{
	"Unarmed / Tiny Melee", "Light Melee", "Medium Melee", "Heavy Melee",
	"Holdout Ranged", "Compact Ranged", "Longarm Ranged", "Heavy Ranged"}

// key is the name of a stat or skill in the file.
func key(score fmt.Stringer) string { return strings.ToLower(score.String()) }
