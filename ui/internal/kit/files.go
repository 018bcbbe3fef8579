package kit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
)

// The kit has its own file chooser, because Fyne's needs a mouse and empties a file as soon as it is chosen.

const lastFolderKey = "last-folder"

// LastFolder is where the GM last opened or saved a file.
func LastFolder() string {
	home, _ := os.UserHomeDir()
	for _, dir := range []string{fyne.CurrentApp().Preferences().String(lastFolderKey), filepath.Join(home, "Documents"), home} {
		if isFolder(dir) {
			return dir
		}
	}
	return "."
}

// RememberFolder makes a folder the LastFolder.
func RememberFolder(dir string) { fyne.CurrentApp().Preferences().SetString(lastFolderKey, dir) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// PickFile asks for a file to read, listing those with these endings (".csv"). chosen's error is shown in the dialog.
func (h *Host) PickFile(title string, endings []string, chosen func(path string) error) {
	h.chooseFile(title, "Open", "", &chooser{endings: endings}, func(c *chooser) error { return c.open(chosen) })
}

// PickFiles is PickFile with a button that takes every file listed in the folder.
func (h *Host) PickFiles(title string, endings []string, chosen func(paths []string) error) {
	h.chooseFile(title, "Open", "", &chooser{endings: endings, takeAll: chosen}, func(c *chooser) error {
		return c.open(func(path string) error { return chosen([]string{path}) })
	})
}

func (c *chooser) open(chosen func(path string) error) error {
	if _, err := os.Stat(c.path()); err != nil {
		return fmt.Errorf("there is no file %s", c.path())
	}
	return chosen(c.path())
}

func (c *chooser) openAll() error {
	var paths []string
	for _, f := range c.files {
		if path := filepath.Join(c.dir, f.Name()); !isFolder(path) {
			paths = append(paths, path)
		}
	}
	if len(paths) == 0 {
		return errors.New("this folder has no such files")
	}
	RememberFolder(c.dir)
	return c.takeAll(paths)
}

// PickTarget asks where to write a file, suggesting a name. Replacing a file takes a second Save.
// Nothing is written but by chosen, whose error is shown in the dialog.
func (h *Host) PickTarget(title, name string, chosen func(path string) error) {
	ending, warned := filepath.Ext(name), ""
	h.chooseFile(title, "Save", name, &chooser{endings: []string{ending}}, func(c *chooser) error {
		path := c.path()
		if !strings.EqualFold(filepath.Ext(path), ending) {
			path += ending
		}
		if _, err := os.Stat(path); err == nil && warned != path {
			warned = path
			return fmt.Errorf("there is already a file named %s. Save again to replace it", filepath.Base(path))
		}
		return chosen(path)
	})
}

type chooser struct {
	dir     string
	endings []string
	files   []os.DirEntry
	where   *Text
	name    *Entry
	list    *List
	takeAll func(paths []string) error
}

func (h *Host) chooseFile(title, confirm, name string, c *chooser, chosen func(*chooser) error) {
	c.where, c.name = Line("").Bold(), NewEntry("A file's name, or its whole path", nil).With(name)
	c.list = NewList(false, func() int { return len(c.files) }, c.item, func(i int) { c.name.Set(c.files[i].Name()) })
	d := &Dialog{Title: title, Width: 620, Height: 560, Confirm: confirm, Focus: c.name}
	enterFolder := func() bool {
		if c.name.Text == "" || !isFolder(c.path()) {
			return false
		}
		d.problem.SetError(c.enter(c.path()))
		c.name.Set(name)
		c.name.SelectAll()
		return true
	}
	c.list.OnTapped = func(int) {
		enterFolder()
		h.Focus(c.name)
	}
	c.name.OnKey = c.list.Steer
	d.OnKey = func(key *fyne.KeyEvent) bool { return IsEnter(key) && enterFolder() }
	all := false
	if c.takeAll != nil {
		d.Extra = []fyne.CanvasObject{NewButton("Open all in this folder", nil, func() {
			all = true
			d.Submit()
			all = false
		})}
	}
	d.OnConfirm = func() error {
		if all {
			return c.openAll()
		}
		if strings.TrimSpace(c.name.Text) == "" || isFolder(c.path()) {
			return errors.New("choose or name a file")
		}
		err := chosen(c)
		if err == nil {
			RememberFolder(filepath.Dir(c.path()))
		}
		return err
	}
	goTo := func(dir func() string) func() { return func() { d.problem.SetError(c.enter(dir())) } }
	home, _ := os.UserHomeDir()
	places := Row(
		NewButton("Up", theme.MoveUpIcon(), goTo(func() string { return filepath.Dir(c.dir) })),
		NewButton("Home", theme.HomeIcon(), goTo(func() string { return home })),
		Stretch(c.where))
	d.Content = Border(places, Field("File", c.name), nil, nil, Framed(Hairline, Inset(Tight, c.list)))
	h.Open(d)
	d.problem.SetError(c.enter(LastFolder()))
}

func (c *chooser) item(i int) Item {
	if isFolder(filepath.Join(c.dir, c.files[i].Name())) {
		return Item{Title: c.files[i].Name(), Aside: "Folder"}
	}
	return Item{Title: c.files[i].Name()}
}

func (c *chooser) path() string {
	name := strings.Trim(c.name.Text, ` "`)
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.dir, name)
}

func (c *chooser) enter(dir string) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("cannot look in %s: %w", dir, errors.Unwrap(err))
	}
	rank := map[string]int{} // folders first
	c.dir, c.files = dir, slices.DeleteFunc(files, func(f os.DirEntry) bool {
		if f.IsDir() || f.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(dir, f.Name())) {
			rank[f.Name()] = -1
		}
		wanted := slices.ContainsFunc(c.endings, func(ending string) bool { return strings.EqualFold(filepath.Ext(f.Name()), ending) })
		return strings.HasPrefix(f.Name(), ".") || rank[f.Name()] == 0 && !wanted
	})
	slices.SortFunc(c.files, func(a, b os.DirEntry) int {
		return cmp.Or(rank[a.Name()]-rank[b.Name()], record.CompareTitles(a.Name(), b.Name()))
	})
	c.where.Set(dir)
	c.list.Set(-1)
	c.list.Refresh()
	c.list.ScrollToTop()
	return nil
}
