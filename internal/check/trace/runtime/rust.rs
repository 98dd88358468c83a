
// This follows a solution. A value of any type may come here, so its type's name tells how to show it.
fn winner_note<T>(id: u32, _notes: (), value: &T) {
    use std::collections::VecDeque;
    use std::sync::atomic::{AtomicUsize, Ordering};
    static EVENTS: AtomicUsize = AtomicUsize::new(0);
    macro_rules! show {
        ($($kind:ty),*) => {
            $(if std::any::type_name::<T>() == std::any::type_name::<$kind>() {
                // SAFETY: T is this type, since the standard library gives no other its name.
                format!("{:?}", unsafe { &*(value as *const T as *const $kind) })
            } else)* { "?".to_string() }
        };
    }
    if EVENTS.fetch_add(1, Ordering::Relaxed) < 100_000 {
        let text = show!(
            i32, i64, isize, u32, u64, usize, bool, (i32, i32), (i64, i64), (usize, usize), &[i32], &[i64],
            Vec<i32>, Vec<i64>, VecDeque<i32>, VecDeque<i64>, &mut VecDeque<i32>, &mut VecDeque<i64>
        );
        let line = format!("\x1fwinner {id} {}\n", text.replace('(', "[").replace(')', "]").replace(' ', ""));
        let _ = std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes());
    }
}

fn winner_see<T>(id: u32, notes: (), value: T) -> T {
    winner_note(id, notes, &value);
    value
}
