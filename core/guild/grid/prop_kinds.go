package grid

// PropKind is what a prop is.
type PropKind string

// The kinds of prop.
const (
	Crate      PropKind = "crate"
	Barrel     PropKind = "barrel"
	Sacks      PropKind = "sacks"
	Chest      PropKind = "chest"
	Table      PropKind = "table"
	RoundTable PropKind = "round-table"
	Chair      PropKind = "chair"
	Bench      PropKind = "bench"
	Counter    PropKind = "counter"
	Shelves    PropKind = "shelves"
	Desk       PropKind = "desk"
	Bed        PropKind = "bed"
	Rug        PropKind = "rug"
	Hearth     PropKind = "hearth"
	Piano      PropKind = "piano"
	Pillar     PropKind = "column"
	Statue     PropKind = "statue"
	Altar      PropKind = "altar"
	Throne     PropKind = "throne"
	Coffin     PropKind = "coffin"
	Gravestone PropKind = "gravestone"
	Brazier    PropKind = "brazier"
	Fountain   PropKind = "fountain"
	Well       PropKind = "well"
	Bones      PropKind = "bones"
	Circle     PropKind = "magic-circle"
	Tree       PropKind = "tree"
	Bush       PropKind = "bush"
	Cactus     PropKind = "cactus"
	Boulder    PropKind = "boulder"
	Stalagmite PropKind = "stalagmite"
	Crystals   PropKind = "crystals"
	Mushrooms  PropKind = "mushrooms"
	Log        PropKind = "log"
	Campfire   PropKind = "campfire"
	Tent       PropKind = "tent"
	Cart       PropKind = "cart"
	Car        PropKind = "car"
	Boat       PropKind = "boat"
	Stall      PropKind = "market-stall"
	Trough     PropKind = "trough"
	Barricade  PropKind = "barricade"
	Lamp       PropKind = "lamp-post"
	Container  PropKind = "cargo-container"
	Console    PropKind = "console"
	Machine    PropKind = "machine"
	Tank       PropKind = "glass-tank"
	Reactor    PropKind = "reactor"
	Workbench  PropKind = "workbench"
	Lockers    PropKind = "lockers"
)

// PropInfo describes a kind of prop. Its size is in squares, when it faces down.
type PropInfo struct {
	Kind          PropKind
	Label         string
	Width, Height int
	Cover         bool
}

// PropKinds lists every kind of prop.
var PropKinds = []PropInfo{
	{Crate, "Crate", 1, 1, true},
	{Barrel, "Barrel", 1, 1, true},
	{Sacks, "Sacks", 1, 1, true},
	{Chest, "Chest", 1, 1, true},
	{Table, "Table", 2, 1, true},
	{RoundTable, "Round table", 1, 1, true},
	{Chair, "Chair", 1, 1, false},
	{Bench, "Bench", 2, 1, false},
	{Counter, "Counter", 3, 1, true},
	{Shelves, "Shelves", 2, 1, true},
	{Desk, "Desk", 2, 1, true},
	{Bed, "Bed", 1, 2, true},
	{Rug, "Rug", 3, 2, false},
	{Hearth, "Hearth", 2, 1, true},
	{Piano, "Piano", 2, 1, true},
	{Pillar, "Column", 1, 1, true},
	{Statue, "Statue", 1, 1, true},
	{Altar, "Altar", 2, 1, true},
	{Throne, "Throne", 1, 1, true},
	{Coffin, "Coffin", 1, 2, true},
	{Gravestone, "Gravestone", 1, 1, true},
	{Brazier, "Brazier", 1, 1, true},
	{Fountain, "Fountain", 2, 2, true},
	{Well, "Well", 1, 1, true},
	{Bones, "Bones", 1, 1, false},
	{Circle, "Magic circle", 3, 3, false},
	{Tree, "Tree", 2, 2, true},
	{Bush, "Bush", 1, 1, true},
	{Cactus, "Cactus", 1, 1, true},
	{Boulder, "Boulder", 1, 1, true},
	{Stalagmite, "Stalagmite", 1, 1, true},
	{Crystals, "Crystals", 1, 1, true},
	{Mushrooms, "Mushrooms", 1, 1, false},
	{Log, "Log", 3, 1, true},
	{Campfire, "Campfire", 1, 1, false},
	{Tent, "Tent", 2, 2, true},
	{Cart, "Cart", 2, 1, true},
	{Car, "Car", 3, 2, true},
	{Boat, "Boat", 3, 1, true},
	{Stall, "Market stall", 2, 1, true},
	{Trough, "Trough", 2, 1, true},
	{Barricade, "Barricade", 2, 1, true},
	{Lamp, "Lamp post", 1, 1, false},
	{Container, "Cargo container", 4, 2, true},
	{Console, "Console", 2, 1, true},
	{Machine, "Machine", 2, 2, true},
	{Tank, "Glass tank", 1, 1, true},
	{Reactor, "Reactor", 2, 2, true},
	{Workbench, "Workbench", 2, 1, true},
	{Lockers, "Lockers", 2, 1, true},
}

// Info describes the kind. One that is not known counts as a crate.
func (k PropKind) Info() PropInfo {
	for _, info := range PropKinds {
		if info.Kind == k {
			return info
		}
	}
	return PropKinds[0]
}

// LiesFlat reports whether the prop is only a mark on the floor, which is no odd place to stand.
func (k PropKind) LiesFlat() bool { return k == Rug || k == Circle }
