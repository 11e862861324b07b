// verdict: passed
import java.util.LinkedList

data class Point(val y: Int, val x: Int) {
    operator fun plus(other: Point) = Point(y + other.y, x + other.x)
    fun turned(side: String?) = when (side) {
        "L" -> Point(-x, y)
        "D" -> Point(x, -y)
        else -> this
    }
}

fun table() = List(readLine()!!.trim().toInt()) { readLine()!!.trim().split(" ") }

fun main() {
    val board = 1..readLine()!!.trim().toInt()
    val apples = table().map { Point(it[0].toInt(), it[1].toInt()) }.toMutableSet()
    val turns = table().associate { it[0].toInt() to it[1] }
    val snake = LinkedList(listOf(Point(1, 1)))
    var velocity = Point(0, 1)
    var time = 1
    while (true) {
        val next = snake.last + velocity
        if (next.y !in board || next.x !in board || next in snake) break
        snake.addLast(next)
        if (!apples.remove(next)) snake.removeFirst()
        velocity = velocity.turned(turns[time++])
    }
    println(time)
}
