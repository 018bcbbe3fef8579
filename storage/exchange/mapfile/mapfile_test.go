package mapfile

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
)

func write(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, name, content string) *encounter.MapFile {
	t.Helper()
	f, err := Read(write(t, t.TempDir(), name, content))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func blankPNG(width, height int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.String()
}

func encoded(file string) string { return base64.StdEncoding.EncodeToString([]byte(file)) }

// line writes x and y in turn as a list of points.
func line(xy ...float64) string {
	var points []string
	for i := 0; i < len(xy); i += 2 {
		points = append(points, fmt.Sprintf(`{"x":%g,"y":%g}`, xy[i], xy[i+1]))
	}
	return "[" + strings.Join(points, ",") + "]"
}

func portal(closed bool, xy ...float64) string {
	return fmt.Sprintf(`{"bounds":%s,"closed":%t}`, line(xy...), closed)
}

// vtt is a map of 8 by 6 squares.
type vtt struct {
	x, y                    float64
	walls, portals, objects []string
	image                   string
}

func (v vtt) String() string {
	return fmt.Sprintf(`{"format":0.3,"image":"%s","resolution":{"map_origin":{"x":%g,"y":%g},
		"map_size":{"x":8.0,"y":6.0},"pixels_per_grid":64},
		"line_of_sight":[%s],"portals":[%s],"objects_line_of_sight":[%s]}`, v.image, v.x, v.y,
		strings.Join(v.walls, ","), strings.Join(v.portals, ","), strings.Join(v.objects, ","))
}

func left(x, y int) grid.Edge { return grid.Edge{At: grid.Cell{X: x, Y: y}, Side: grid.Left} }

func top(x, y int) grid.Edge { return grid.Edge{At: grid.Cell{X: x, Y: y}, Side: grid.Top} }

func TestWallsAndDoorsGoOnTheEdgesWhoseCentresTheySeparate(t *testing.T) {
	gapped := []string{line(4, 0, 4, 2), line(4, 4, 4, 6)}
	for name, c := range map[string]struct {
		file                  vtt
		walls, doors, regions int
	}{
		"no walls":     {vtt{}, 0, 0, 1},
		"overshooting": {vtt{walls: []string{line(4, -50, 4, 900)}}, 6, 0, 2},
		"cropped": {vtt{x: 10, y: 20, walls: []string{line(14, 0, 14, 22), line(14, 23, 14, 40), line(3, 0, 3, 40)},
			portals: []string{portal(true, 14, 22, 14, 23), portal(true, 3, 2, 3, 3)}}, 5, 1, 1},
		"slanted":         {vtt{walls: []string{line(0.2, 0, 6.2, 6)}}, 11, 0, 2},
		"through centres": {vtt{walls: []string{line(2.5, 0, 2.5, 6)}}, 6, 0, 2},
		"wide door":       {vtt{walls: gapped, portals: []string{portal(true, 4, 4, 4, 2)}}, 4, 1, 1},
		"double door": {vtt{walls: gapped, portals: []string{portal(true, 4, 2, 4, 3), portal(true, 4, 3, 4, 4)}},
			4, 1, 1},
		"door in its frame": {vtt{walls: gapped, portals: []string{portal(true, 4, 2, 4, 4),
			portal(false, 4, 2, 4, 4)}}, 4, 1, 1},
		"door on no edge": {vtt{walls: []string{line(4, 0, 4, 2.6), line(4, 3.4, 4, 6)},
			portals: []string{portal(true, 4, 2.6, 4, 3.4)}}, 5, 1, 1},
		"the only way in is open": {vtt{walls: gapped, portals: []string{portal(false, 4, 2, 4, 4)}}, 4, 1, 1},
	} {
		m := read(t, "a.uvtt", c.file.String()).Map
		want := grid.Census{Floor: 48, Doors: c.doors, WallEdges: c.walls, Regions: c.regions}
		if got := m.Census(); got != want || !m.LineOfSight {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
	}
}

func TestARoundWallHasNoGap(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		x, y, radius := 3.5+dice.Float64(), 2.8+0.4*dice.Float64(), 1.5+0.5*dice.Float64()
		var xy []float64
		for i := range 201 {
			dy, dx := math.Sincos(float64(i%200) * math.Pi / 100)
			xy = append(xy, x+radius*dx, y+radius*dy)
		}
		if got := read(t, "a.uvtt", vtt{walls: []string{line(xy...)}}.String()).Map.Census(); got.Regions != 2 {
			t.Errorf("a circle of %g about %g, %g gives %+v", radius, x, y, got)
		}
	}
}

func TestAnOpeningIsAWindowOutdoorsAndADoorBetweenRooms(t *testing.T) {
	m := read(t, "a.uvtt", vtt{
		walls: []string{line(1, 2, 1, 1, 7, 1, 7, 2), line(1, 3, 1, 5, 7, 5, 7, 3), line(4, 2, 4, 4)},
		portals: []string{portal(true, 1, 2, 1, 3), portal(false, 7, 2, 7, 3),
			portal(true, 4, 1, 4, 2), portal(false, 4, 4, 4, 5)},
		objects: []string{line(2.1, 2.1, 3.9, 2.1, 3.9, 2.9, 2.1, 2.9), line(5, 3, 5.1, 3, 5.1, 3.1)},
	}.String()).Map
	if m.Barrier(left(1, 2)) != grid.ShutDoor || m.Barrier(left(7, 2)) != grid.Window ||
		m.Barrier(left(4, 4)) != grid.OpenedDoor {
		t.Errorf("the openings are %v, %v and %v", m.Barrier(left(1, 2)), m.Barrier(left(7, 2)), m.Barrier(left(4, 4)))
	}
	if cover := fmt.Sprint(m.Where(m.GivesCover).Cells()); cover != "[C3 D3]" ||
		m.Barrier(top(2, 2)) != grid.NoBarrier {
		t.Errorf("the objects give cover on %s", cover)
	}
}

func TestThePictureIsFoundHoweverItComes(t *testing.T) {
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 100, 75)), nil)
	file := blankPNG(100, 75)
	text := encoded(file)
	for _, image := range []string{text, text[:40] + `\r\n` + text[40:], "data:image/png;base64," + text,
		encoded(photo.String())} {
		if f := read(t, "a.json", "\ufeff"+vtt{image: image}.String()); f.Picture == nil ||
			f.Map.Backdrop.Square != 12.5 {
			t.Errorf("%.50s gives %+v", image, f.Map.Backdrop)
		}
	}
	dir := t.TempDir()
	path := write(t, dir, "Inn.dd2vtt", vtt{}.String())
	for beside, used := range map[string]bool{file: true, blankPNG(100, 100): false, "damaged": false} {
		write(t, dir, "inn.PNG", beside)
		if f, err := Read(path); err != nil || (f.Picture != nil) != used {
			t.Errorf("with %.10q beside it: %+v, %v", beside, f, err)
		}
	}
	if f := read(t, "cave_4x3.dd2vtt", file); f.Contents() != "4 by 3 squares, with a picture" || f.Name != "cave_4x3" {
		t.Errorf("a renamed picture gives %s", f.Contents())
	}
}

func TestACropInTheMiddleOfASquareKeepsThePicturesGrid(t *testing.T) {
	m := read(t, "a.uvtt", vtt{x: 2.5, walls: []string{line(4, 0, 4, 6)},
		image: encoded(blankPNG(80, 60))}.String()).Map
	if width, _ := m.Size(); width != 9 || m.Backdrop.Left != -5 || m.Barrier(left(2, 0)) != grid.ThinWall {
		t.Errorf("%d across, over %+v", width, m.Backdrop)
	}
}

// crypt has a hall north of the entrance, and a rotunda behind a door of some type that is off the middle of its side.
const crypt = `{"version":"1.2.4","title":"The Crypt","story":"It is damp.",
	"rects":[{"x":0,"y":0,"w":1,"h":1},{"x":-1,"y":-3,"w":3,"h":3},{"x":2,"y":-3,"w":1,"h":1},
		{"x":3,"y":-3,"w":5,"h":5,"rotunda":true}],
	"doors":[{"x":0,"y":0,"dir":{"x":0,"y":-1},"type":3},{"x":2,"y":-3,"dir":{"x":1,"y":0},"type":1}],
	"notes":[{"text":"Ten","ref":"10","pos":{"x":5.5,"y":-0.5}},{"text":"Two","ref":2,"pos":{"x":-0.5,"y":-1.5}}],
	"columns":[{"x":5,"y":-1}],"water":[{"x":-1,"y":-1},{"x":-2,"y":-1}]}`

func TestAWatabouDungeon(t *testing.T) {
	f := read(t, "crypt.json", crypt)
	m := f.Map
	// The entrance, the hall, the door's square, and the rotunda less three corners.
	if got := m.Census(); got != (grid.Census{Floor: 1 + 9 + 1 + 22, Doors: 1, Regions: 1}) ||
		f.Contents() != "11 by 7 squares, with walls, 1 door, 1 square of water, 1 column and 3 notes" ||
		fmt.Sprint(m.Notes) != "[{B3 Two} {H4 Ten} {C5 Entrance}]" || f.Story != "The Crypt\n\nIt is damp." ||
		m.At(grid.Cell{X: 2, Y: 4}) != grid.Stairs {
		t.Errorf("%+v: %s, %v, %q", got, f.Contents(), m.Notes, f.Story)
	}
	if p := m.Props()[0]; float64(p.At.X)+0.5+p.Nudge.X != 7 || float64(p.At.Y)+0.5+p.Nudge.Y != 3 {
		t.Errorf("the column is %+v", p)
	}
	for kind, want := range []grid.Barrier{1: grid.ShutDoor, 4: grid.LockedDoor, 5: grid.LockedDoor,
		6: grid.SecretDoor, 7: grid.ShutDoor, 10: grid.ShutDoor} {
		m := read(t, "a.json", strings.Replace(crypt, `"type":1`, fmt.Sprint(`"type":`, kind, ".0"), 1)).Map
		if got := m.Barrier(left(4, 1)); got != want || m.Census().Regions != 1 {
			t.Errorf("a door of type %d is %v, want %v", kind, got, want)
		}
	}
}

func TestABadFileIsNamedWithTheCause(t *testing.T) {
	sound, picture := vtt{}.String(), blankPNG(80, 60)
	for content, cause := range map[string]string{
		"":                                      "empty",
		"<html>":                                "not a map",
		"{}":                                    "how many squares",
		sound[:len(sound)-9]:                    "cut short",
		crypt[:200]:                             "cut short",
		strings.Replace(sound, "8.0", "201", 1): "not 201 by 6",
		strings.Replace(sound, "8.0", "1e300", 1):          "1 to 200 squares",
		strings.Replace(sound, "8.0", `"8"`, 1):            "map_size",
		vtt{walls: []string{line(0, 0, 1e99, 1)}}.String(): "far away",
		vtt{image: "?"}.String():                           "picture is damaged",
		vtt{image: encoded(picture[:60])}.String():         "picture is damaged",
		picture[:60]:   "picture is damaged",
		`{"rects":[]}`: "no rooms",
		strings.Replace(crypt, `"w":5`, `"w":500`, 1): "1 to 200 squares",
		strings.Replace(crypt, `"w":5`, `"w":-5`, 1):  "room number 4",
	} {
		_, err := Read(write(t, t.TempDir(), "bad.dd2vtt", content))
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "bad.dd2vtt") {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(crypt)
	f.Add(vtt{walls: []string{line(0, 0, 5, 6)}, portals: []string{portal(false, 1, 1, 1, 1.2)},
		objects: []string{line(1, 1, 3, 1, 2, 3)}, image: encoded(blankPNG(8, 6))}.String())
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		file, err := Read(write(t, dir, "a.uvtt", content))
		if err != nil {
			return
		}
		stored, err := file.Map.MarshalJSON()
		if again := new(grid.Map); err != nil || again.UnmarshalJSON(stored) != nil || !again.Equal(file.Map) {
			t.Errorf("%s does not come back from the library: %v", file.Contents(), err)
		}
	})
}
