package campaign

import "guildhall/core/internal/enum"

// Table is one of the lists that missions are drafted from, and that can be rolled on.
type Table uint8

// An entry for NPCs is a role and what they want, and one for Places or Treasures a name and what it is like. A colon
// stands between the two.
const (
	NPCs Table = iota
	Names
	Places
	Complications
	Treasures
	Manners
)

var tableNames = enum.Names[Table]{"npc", "name", "place", "complication", "treasure", "manner"}

// AllTables lists the tables.
func AllTables() []Table { return tableNames.All() }

func (t Table) String() string {
	return [...]string{"NPC", "Name", "Place", "Complication", "Treasure", "Manner"}[t]
}

// MarshalText implements encoding.TextMarshaler.
func (t Table) MarshalText() ([]byte, error) { return tableNames.Marshal(t) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Table) UnmarshalText(text []byte) error { return tableNames.Unmarshal(text, t) }

// TableEntry is a line that the GM has added to a table, for one setting or, with none, for all.
type TableEntry struct {
	Table   Table  `json:"table"`
	Setting string `json:"setting,omitempty"`
	Text    string `json:"text"`
}
