//go:build !cgo

package database

const haveSQLite = false

func faultOf(error) fault { return faultOther }
