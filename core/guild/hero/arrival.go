package hero

import "guildhall/core/record"

// Arrival is a Hero from a player's file, with what the GM should know before taking them in.
type Arrival struct {
	Hero Hero
	// Notes say what had to be interpreted.
	Notes []string
	// Preset lists the numbers that these rules make different from the website's.
	Preset []record.Change

	// Existing is the Hero of the library that this seems to be, or nil. It is Certain if both the name and the
	// file's identity match.
	Existing *Hero
	Certain  bool
	// Updated is Existing after taking the file's changes, which Differences lists.
	Updated     Hero
	Differences []record.Change
}
