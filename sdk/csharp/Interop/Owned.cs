using System.Runtime.InteropServices;

namespace Larder;

/// <summary>Releases a pointer once it has been disposed or collected, and no call is borrowing it.</summary>
internal sealed unsafe class Owned<T> : SafeHandle where T : unmanaged
{
    private readonly delegate*<T*, void> release;

    public Owned(T* pointer, delegate*<T*, void> release) : base(0, ownsHandle: true)
    {
        this.release = release;
        SetHandle((nint)pointer);
    }

    public override bool IsInvalid => handle == 0;

    public Loan Borrow(object holder)
    {
        ObjectDisposedException.ThrowIf(IsClosed, holder);
        bool added = false;
        DangerousAddRef(ref added);
        return new Loan(this);
    }

    protected override bool ReleaseHandle()
    {
        if (ListedSource.IsCallingBack) // releasing a store waits for its threads, and this may be one
        {
            ThreadPool.QueueUserWorkItem(_ => release((T*)handle));
        }
        else
        {
            release((T*)handle);
        }
        return true;
    }

    public readonly ref struct Loan(Owned<T> owned)
    {
        public T* Pointer => (T*)owned.handle;

        public void Dispose() => owned.DangerousRelease();
    }
}
