export function NotFound() {
  return (
    <main>
      <h1>Nothing lives at this address</h1>
      <a href="./">Back to the arena</a>
    </main>
  );
}
