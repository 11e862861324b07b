// verdict: passed
use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| match word {
        "L" => 1,
        "D" => -1,
        _ => word.parse::<i32>().unwrap(),
    });
    let mut next = || numbers.next().unwrap();
    let board = 1..=next();
    let mut apples: HashSet<_> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<_, _> = (0..next()).map(|_| (next(), next())).collect();

    let mut snake = VecDeque::from(vec![(1, 1)]);
    let mut step = (0, 1);
    for second in 1.. {
        let head = (snake[0].0 + step.0, snake[0].1 + step.1);
        if !board.contains(&head.0) || !board.contains(&head.1) || snake.contains(&head) {
            println!("{}", second);
            return;
        }
        snake.push_front(head);
        if !apples.remove(&head) {
            snake.pop_back();
        }
        if let Some(sign) = turns.get(&second) {
            step = (-sign * step.1, sign * step.0);
        }
    }
}
