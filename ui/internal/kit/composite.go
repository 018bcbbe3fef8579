package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Composite is embedded by a widget that is made of other widgets. Its constructor calls Compose.
type Composite struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Compose makes self, the embedding widget, draw as content.
func (c *Composite) Compose(self fyne.Widget, content fyne.CanvasObject) {
	c.content = content
	c.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (c *Composite) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func (c *Composite) parts() fyne.CanvasObject { return c.content }
