package kit

// ActionID names an action that another screen runs through App.Do. Most actions need none.
type ActionID string

// The actions that screens run for each other.
const (
	NewHero      ActionID = "new-hero"
	ImportHeroes ActionID = "import-heroes"
	NewNPC       ActionID = "new-npc"
	NewCreature  ActionID = "new-creature"
	NewEncounter ActionID = "new-encounter"
	ShowKeys     ActionID = "show-keys"
	LookUpRule   ActionID = "look-up-rule"
)

// Menu is where an action is listed.
type Menu uint8

// The menus.
const (
	ScreenMenu Menu = iota // the showing screen's own; its actions and their keys work only there
	FileMenu
	EditMenu
	GoMenu
	PrintMenu
	ViewMenu
	HelpMenu
)

// Action is one row of the table that feeds the menus, the shortcuts, the palette and the list of keys.
type Action struct {
	ID   ActionID
	Menu Menu
	// Group names a part of the menu that begins with this action, and goes on to the next that has a Group. It stands
	// between two lines, or in a submenu if the menu is too long.
	Group string
	Title string
	Key   Key
	// Also lists other keys for it, with a modifier, that other keyboards and habits lead to. They are not shown.
	Also []Key
	// Enabled may be nil. It is asked before each run, and may be asked before the screen's first Show.
	Enabled func() bool
	Run     func()
}

// Available reports whether the action can run now.
func (a Action) Available() bool { return a.Enabled == nil || a.Enabled() }

// Actions is a table of them.
type Actions []Action

// Press runs the first available action bound to the key, and reports whether there was one.
func (table Actions) Press(key Key) bool {
	for _, a := range table {
		if a.Key == key && key != (Key{}) && a.Available() {
			a.Run()
			return true
		}
	}
	return false
}
