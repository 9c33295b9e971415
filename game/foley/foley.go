// Package foley is to sound what package stage is to the picture: it decides what each frame's states and events sound like.
// Nothing flows back.
package foley
